#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/random.h"
#include "kifu/training/sample.h"
#include "train/data/run.h"

namespace yomikiri::train {

struct DataRecipe {
  std::vector<std::filesystem::path> paths;  // Shards, training records, or folders of them
  TargetRecipe targets;
  double holdout = 0.02;  // The share of games that is not learned from
  std::int64_t memory_mib = 2048;
};

// The files that these paths name or hold, each once. Throws InputError.
std::vector<std::filesystem::path> data_files(const std::vector<std::filesystem::path>& paths);

// Training data, of which only as much is in memory as the recipe allows.
class Dataset {
 public:
  using Warn = std::function<void(const std::string&)>;
  using Window = std::span<const Run* const>;

  struct Totals {
    std::int64_t positions = 0;  // All that were read
    std::int64_t runs = 0;       // These two are of one epoch
    std::int64_t targets = 0;
    std::uint64_t fingerprint = 0;
  };

  // Reads everything once. A file that cannot be used is named to `warn` and left out. Throws
  // InputError if that leaves nothing.
  Dataset(DataRecipe recipe, const Warn& warn, int threads = 1);

  const Totals& totals() const { return totals_; }
  const std::deque<Run>& held_out() const { return held_out_; }

  // One epoch: every run that is not held out, shuffled, as many at a time as memory holds.
  void for_each_window(Random random, const std::function<void(Window)>& visit) const;

 private:
  // A shard, or a stretch of a file of training records.
  struct Piece {
    std::filesystem::path path;
    std::optional<kifu::SampleFormat> format;  // Empty for a shard
    std::uint64_t offset = 0;
    std::size_t runs = 0;
  };

  struct Content {
    std::vector<Run> runs;
    std::vector<Run> held_out;
    std::int64_t positions = 0;
    std::uint64_t checksum = 0;
  };

  Content load(const Piece& piece) const;
  void survey(const std::filesystem::path& path, std::future<Content> shard, const Warn& warn);
  std::size_t window_runs() const;
  bool fits_in_memory() const;

  DataRecipe recipe_;
  std::vector<Piece> pieces_;
  std::deque<Run> held_out_;
  std::deque<Run> everything_;  // If it fits
  Totals totals_;
};

}  // namespace yomikiri::train
