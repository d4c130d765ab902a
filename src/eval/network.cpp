#include "eval/network.h"

#include <fmt/core.h>

#include "base/io/files.h"
#include "eval/material.h"
#include "eval/native/network.h"
#include "eval/nnue/classic/network.h"
#include "eval/nnue/sfnn/network.h"
#include "yomikiri/error.h"

namespace yomikiri {

std::string_view built_in_network_file();  // Written by the build

namespace {

class MaterialCount final : public Network {
 public:
  std::string description() const override { return "material alone"; }
  std::unique_ptr<PathNetwork> follow() const override { return std::make_unique<Counter>(); }
  int divisor(int) const override { return 1; }
  const policy::Policy* policy() const override { return nullptr; }

 private:
  class Counter final : public PathNetwork {
    void reset(Path&, const Board&) override {}
    int output(Path&, const Board& board) override { return material_balance(board); }
  };
};

std::shared_ptr<const Network> parse_nnue(std::string_view content, const Companions& companions) {
  const nnue::Header header = nnue::parse_header(content);
  const FvScale scale = nnue::stated_fv_scale(header, companions.eval_options);
  if (nnue::is_sfnn(header)) {
    return std::make_shared<nnue::SfnnNetwork>(nnue::parse_sfnn_file(header), companions.progress,
                                               scale);
  }
  return std::make_shared<nnue::ClassicNetwork>(nnue::parse_classic_file(header), scale);
}

// A broken link is an error, and not the lack of a file.
std::optional<std::string> read_companion(const std::filesystem::path& path) {
  constexpr std::size_t kMaxCompanionBytes = std::size_t{16} << 20;
  std::error_code absent;
  if (!std::filesystem::exists(std::filesystem::symlink_status(path, absent))) return std::nullopt;
  return read_file(path, kMaxCompanionBytes);
}

}  // namespace

const policy::Policy* Network::policy() const { return built_in_network()->policy(); }

std::string to_string(FvScale scale) {
  constexpr std::array kSources = {" is assumed, as the network's files give none",
                                   ", from the network's description", ", from eval_options.txt",
                                   ""};
  return fmt::format("FV_SCALE {}{}", scale.value, kSources[scale.source]);
}

std::shared_ptr<const Network> parse_network(std::string_view content, std::string_view name,
                                             const Companions& companions) {
  if (is_native_file(content))
    return std::make_shared<NativeNetwork>(parse_native_file(content, name));
  try {
    return parse_nnue(content, companions);
  } catch (const InputError& cause) {
    throw InputError(fmt::format("cannot use the network '{}': {}", name, cause.what()));
  }
}

std::vector<std::filesystem::path> network_files(const std::filesystem::path& path) {
  if (path == kMaterialOnly) return {};
  std::error_code unknown;
  const auto file = std::filesystem::is_directory(path, unknown) ? path / kNnueName : path;
  return {file, file.parent_path() / kProgressName, file.parent_path() / kEvalOptionsName};
}

std::shared_ptr<const Network> load_network(const std::filesystem::path& path) {
  const std::vector<std::filesystem::path> files = network_files(path);
  if (files.empty()) return material_only();
  const std::string content = read_file(files[0], kMaxNetworkBytes);
  if (is_native_file(content)) return parse_network(content, files[0].string());
  return parse_network(content, files[0].string(),
                       {read_companion(files[1]), read_companion(files[2]).value_or("")});
}

std::shared_ptr<const Network> built_in_network() {
  static const auto network = parse_network(built_in_network_file(), "the built-in network");
  return network;
}

std::shared_ptr<const Network> material_only() { return std::make_shared<MaterialCount>(); }

}  // namespace yomikiri
