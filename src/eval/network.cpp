#include "eval/network.h"

#include "base/io/files.h"
#include "eval/material.h"
#include "eval/native/network.h"
#include "eval/nnue/network.h"

namespace yomikiri {

std::string_view built_in_network_file();  // Written by the build

namespace {

class MaterialCount final : public Network {
 public:
  std::string description() const override { return "material alone"; }
  std::unique_ptr<PathNetwork> follow() const override { return std::make_unique<Counter>(); }
  int divisor(int) const override { return 1; }

 private:
  class Counter final : public PathNetwork {
    void reset(Path&, const Board&) override {}
    int output(Path&, const Board& board) override { return material_balance(board); }
  };
};

}  // namespace

std::shared_ptr<const Network> parse_network(std::string_view content, std::string_view name) {
  if (is_own_file(content)) return std::make_shared<OwnNetwork>(parse_own_file(content, name));
  return std::make_shared<NnNetwork>(parse_nn_file(content, name));
}

std::shared_ptr<const Network> load_network(const std::filesystem::path& path) {
  if (path == kMaterialOnly) return material_only();
  return parse_network(read_file(path, kMaxNetworkBytes), path.string());
}

std::shared_ptr<const Network> built_in_network() {
  static const auto network = parse_network(built_in_network_file(), "the built-in network");
  return network;
}

std::shared_ptr<const Network> material_only() { return std::make_shared<MaterialCount>(); }

}  // namespace yomikiri
