#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "perft/journal/finished_units.h"

namespace yomikiri::perft {

// The checkpoints of one job's shards, read as one.
class MergedJournal {
 public:
  // Throws InputError for a damaged, doubled or foreign unit.
  explicit MergedJournal(std::span<const std::string> checkpoints);

  const FinishedUnits& finished() const { return *finished_; }
  const Job& job() const { return finished_->job(); }
  std::optional<UnitResult> result(int depth, int unit) const;
  std::string text() const;

 private:
  std::optional<FinishedUnits> finished_;
  std::map<std::pair<int, int>, UnitResult> units_;  // By depth and unit
};

}  // namespace yomikiri::perft
