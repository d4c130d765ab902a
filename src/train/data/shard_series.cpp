#include "train/data/shard_series.h"

#include <fmt/core.h>

#include <set>

#include "base/io/files.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::train {

ShardSeries::ShardSeries(std::filesystem::path folder, std::uint64_t seed,
                         std::int64_t positions_per_shard)
    : folder_(std::move(folder)), seed_(seed), positions_per_shard_(positions_per_shard) {
  make_folder(folder_);
  std::set<int> parts;
  const std::string prefix = fmt::format("{}-", seed_);
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    const std::string stem = entry.path().stem().string();
    const int part = stem.starts_with(prefix)
                         ? parse_number<std::uint16_t>(stem.substr(prefix.size())).value_or(0)
                         : 0;
    if (part > 0 && entry.path() == path_of(part)) parts.insert(part);
  }
  if (parts.empty()) parts.insert(1);
  for (const int part : parts) open(part);
}

void ShardSeries::add(const ScoredGame& game) {
  if (positions_in_file_ >= positions_per_shard_) open(last_part_ + 1);
  file_->append_unsynced(shard_record(game));
  count(game);
}

std::filesystem::path ShardSeries::path_of(int part) const {
  return folder_ / fmt::format("{}-{:04}{}", seed_, part, kShardExtension);
}

void ShardSeries::open(int part) {
  last_part_ = part;
  paths_.push_back(path_of(part));
  file_ = LogFile(paths_.back());
  positions_in_file_ = 0;
  std::size_t whole = 0;
  try {
    whole = read_shard(paths_.back(), [this](const ScoredGame& game) { count(game); });
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; move it away to go on", error.what()));
  }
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
