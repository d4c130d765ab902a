#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "base/io/log_file.h"
#include "train/data/shard.h"

namespace yomikiri::train {

// The shards of one seed in a folder: 7-0001.shard, 7-0002.shard and so on. Everything here throws
// InputError.
class ShardSeries {
 public:
  static constexpr std::int64_t kPositionsPerShard = 1'000'000;

  // Reads those that are there, to go on after them.
  ShardSeries(std::filesystem::path folder, std::uint64_t seed,
              std::int64_t positions_per_shard = kPositionsPerShard);

  void add(const ScoredGame& game);

  const std::vector<std::filesystem::path>& paths() const { return paths_; }
  std::int64_t games() const { return games_; }
  std::int64_t positions() const { return positions_; }
  std::uint32_t first_unused_number() const { return first_unused_number_; }

 private:
  std::filesystem::path path_of(int part) const;
  void open(int part);
  void count(const ScoredGame& game);

  std::filesystem::path folder_;
  std::uint64_t seed_;
  std::int64_t positions_per_shard_;
  std::vector<std::filesystem::path> paths_;
  int last_part_ = 0;
  std::optional<LogFile> file_;
  std::int64_t positions_in_file_ = 0;
  std::int64_t games_ = 0;
  std::int64_t positions_ = 0;
  std::uint32_t first_unused_number_ = 0;
};

}  // namespace yomikiri::train
