// What self-play is the same for on threads and on a GPU: how a game starts, and where it goes.
#pragma once

#include "base/stopwatch.h"
#include "train/data/shard_series.h"
#include "train/selfplay.h"

namespace yomikiri::train {

Game random_opening(const SelfPlayPlan& plan, Random& random);

// Everything here throws InputError.
class GameStore {
 public:
  GameStore(const SelfPlayPlan& plan, const ProgressCallback& on_progress);

  std::int64_t positions_missing() const { return wanted_ - report_.new_positions; }
  std::uint32_t take_number() { return next_number_++; }

  void keep(const ScoredGame& game, std::uint64_t nodes);
  SelfPlayReport report() const;

 private:
  ShardSeries series_;
  const ProgressCallback& on_progress_;
  std::int64_t wanted_;  // Of this run
  std::uint32_t next_number_ = series_.first_unused_number();
  Stopwatch stopwatch_;
  SelfPlayReport report_;
};

}  // namespace yomikiri::train
