#pragma once

#include <vector>

#include "perft/journal/journal.h"

namespace yomikiri::perft {

// Which units of a job are finished, and what they add up to. Throws InputError.
class FinishedUnits {
 public:
  explicit FinishedUnits(const Job& job);

  const JournalFormat& format() const { return format_; }
  const Job& job() const { return format_.job(); }
  const std::vector<bool>& done(int depth) const { return depths_[depth - 1].done; }  // By unit
  double seconds() const { return seconds_; }  // That the units took, all threads together

  void add(const UnitResult& result);

  // Refuses a unit that is already there.
  void take_up(const Journal& journal);

  // Refuses a depth of which a unit is missing.
  std::vector<Branch> branches(int depth) const;

 private:
  struct Depth {
    std::vector<bool> done;
    BranchTotals totals;
  };

  JournalFormat format_;
  std::vector<Depth> depths_;  // From depth 1
  double seconds_ = 0;
};

}  // namespace yomikiri::perft
