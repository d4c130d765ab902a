#include "train/shard_series.h"

#include <fmt/core.h>

#include "base/files.h"

namespace yomikiri::train {

ShardSeries::ShardSeries(std::filesystem::path folder, std::uint64_t seed,
                         std::int64_t positions_per_shard)
    : folder_(std::move(folder)), seed_(seed), positions_per_shard_(positions_per_shard) {
  make_folder(folder_);
  do {
    open_next();
  } while (std::filesystem::exists(path_of(parts_ + 1)));
}

void ShardSeries::add(const ScoredGame& game) {
  if (positions_in_file_ >= positions_per_shard_) open_next();
  file_->append_unsynced(shard_record(game));
  count(game);
}

std::vector<std::filesystem::path> ShardSeries::paths() const {
  std::vector<std::filesystem::path> paths;
  for (int part = 1; part <= parts_; ++part) paths.push_back(path_of(part));
  return paths;
}

std::filesystem::path ShardSeries::path_of(int part) const {
  return folder_ / fmt::format("{}-{:04}{}", seed_, part, kShardExtension);
}

void ShardSeries::open_next() {
  const std::filesystem::path path = path_of(++parts_);
  file_ = LogFile(path);
  positions_in_file_ = 0;
  const std::size_t whole = read_shard(path, [this](const ScoredGame& game) { count(game); });
  file_->truncate(whole);
  if (whole == 0) file_->append(shard_header());
}

void ShardSeries::count(const ScoredGame& game) {
  ++games_;
  positions_ += std::ssize(game.moves);
  positions_in_file_ += std::ssize(game.moves);
  first_unused_number_ = std::max(first_unused_number_, game.number + 1);
}

}  // namespace yomikiri::train
