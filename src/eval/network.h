#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "eval/path.h"

namespace yomikiri {

inline constexpr std::size_t kMaxNetworkBytes = std::size_t{1} << 30;
inline constexpr int kDefaultFvScale = 16;
inline constexpr int kMaxFvScale = 128;

// Immutable, so any number of threads and engines may share one.
class Network {
 public:
  virtual ~Network() = default;

  // "HalfKP 256x2-32-32"
  virtual std::string description() const = 0;

  // One thread's state, which the network must outlive.
  virtual std::unique_ptr<PathNetwork> follow() const = 0;

  // What turns an output into evaluation units. Only an nn.bin file leaves that to the user.
  virtual int divisor(int fv_scale) const = 0;
};

// Reads a network of ours or an nn.bin file. The word "material" stands for material_only(). Throws
// InputError, naming the file and what is wrong with it.
std::shared_ptr<const Network> load_network(const std::filesystem::path& path);
std::shared_ptr<const Network> parse_network(std::string_view content, std::string_view name);

std::shared_ptr<const Network> built_in_network();

// Counts material, as the first generation of self-play must.
inline constexpr std::string_view kMaterialOnly = "material";
std::shared_ptr<const Network> material_only();

}  // namespace yomikiri
