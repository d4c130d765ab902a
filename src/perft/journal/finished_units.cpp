#include "perft/journal/finished_units.h"

#include <fmt/core.h>

#include <algorithm>

#include "yomikiri/error.h"

namespace yomikiri::perft {

FinishedUnits::FinishedUnits(const Job& job) : format_(job) {
  for (const Split& split : job.splits)
    depths_.push_back({std::vector<bool>(split.units), BranchTotals(job.root)});
}

void FinishedUnits::add(const UnitResult& result) {
  Depth& depth = depths_[result.depth - 1];
  depth.done[result.unit] = true;
  depth.totals.add(result);
  seconds_ += result.seconds;
}

void FinishedUnits::take_up(const Journal& journal) {
  for (const UnitResult& result : journal.units) {
    if (done(result.depth)[result.unit]) {
      throw InputError(fmt::format("'{}' doubles unit {} of depth {}", journal.path.string(),
                                   result.unit, result.depth));
    }
    add(result);
  }
}

std::vector<Branch> FinishedUnits::branches(int depth) const {
  const std::vector<bool>& units = done(depth);
  if (const auto first = std::find(units.begin(), units.end(), false); first != units.end()) {
    throw InputError(fmt::format("{} of the {} units of depth {} are missing, the first being {}",
                                 std::count(first, units.end(), false), units.size(), depth,
                                 first - units.begin()));
  }
  return depths_[depth - 1].totals.branches();
}

}  // namespace yomikiri::perft
