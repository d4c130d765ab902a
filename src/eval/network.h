#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "eval/path.h"
#include "eval/policy/policy.h"

namespace yomikiri {

inline constexpr std::size_t kMaxNetworkBytes = std::size_t{1} << 30;
inline constexpr int kDefaultFvScale = 0;  // Stands for the network's stated_fv_scale()
inline constexpr int kAssumedFvScale = 16;
inline constexpr int kMaxFvScale = 128;

// The divisor of an nn.bin file's output, and who gave it.
struct FvScale {
  enum Source { kAssumed, kDescription, kOptionsFile, kUser };

  int value = kAssumedFvScale;
  Source source = kAssumed;

  // With the USI option. As in YaneuraOu, eval_options.txt outranks it. GUIs send every option, so
  // its default does not count as a choice.
  FvScale with_option(int option) const {
    return source == kOptionsFile || option == kAssumedFvScale ? *this : FvScale{option, kUser};
  }

  bool operator==(const FvScale&) const = default;
};

// "FV_SCALE 24, from eval_options.txt"
std::string to_string(FvScale scale);

// Training data and the usual trainers take this evaluation to be worth one unit of log-odds.
inline constexpr int kStandardScale = 600;
inline constexpr int kMinScale = 100;
inline constexpr int kMaxScale = 3000;

// Immutable, so any number of threads and engines may share one.
class Network {
 public:
  virtual ~Network() = default;

  // "HalfKP 256x2-32-32"
  virtual std::string description() const = 0;

  // Empty unless it is an nn.bin file.
  virtual std::optional<FvScale> stated_fv_scale() const { return std::nullopt; }

  // One thread's state, which the network must outlive.
  virtual std::unique_ptr<PathNetwork> follow() const = 0;

  // What turns an output into evaluation units. Only an nn.bin file leaves that to the user.
  virtual int divisor(int fv_scale) const = 0;

  // The evaluation that it has learned to be worth one unit of log-odds.
  virtual int scale() const { return kStandardScale; }

  // What orders its quiet moves; may be null. Other people's networks borrow the built-in one's.
  virtual const policy::Policy* policy() const;
};

inline constexpr std::string_view kNnueName = "nn.bin";
inline constexpr std::string_view kProgressName = "progress.bin";
inline constexpr std::string_view kEvalOptionsName = "eval_options.txt";

// The content of the files that may lie beside an nn.bin.
struct Companions {
  std::optional<std::string_view> progress{};
  std::string_view eval_options{};
};

// Reads a network of ours, an nn.bin file with its companions, or the folder that holds them. The
// word "material" stands for material_only(). Throws InputError, naming the file and what is wrong.
std::shared_ptr<const Network> load_network(const std::filesystem::path& path);
std::shared_ptr<const Network> parse_network(std::string_view content, std::string_view name,
                                             const Companions& companions = {});

// Every file that load_network() may read, the network itself first.
std::vector<std::filesystem::path> network_files(const std::filesystem::path& path);

std::shared_ptr<const Network> built_in_network();

// Counts material, as the first generation of self-play must.
inline constexpr std::string_view kMaterialOnly = "material";
std::shared_ptr<const Network> material_only();

}  // namespace yomikiri
