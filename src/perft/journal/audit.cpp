#include "perft/journal/audit.h"

#include <algorithm>

#include "base/random.h"
#include "perft/plain.h"

namespace yomikiri::perft {
namespace {

// Units recorded as empty cost nothing if they are, so they all come too.
std::vector<int> draw_units(const MergedJournal& journal, int depth, int count, Random& random) {
  std::vector<int> units;
  std::vector<int> empty;
  for (int unit = 0; unit < journal.job().split(depth).units; ++unit) {
    const std::optional<UnitResult> result = journal.result(depth, unit);
    if (!result) continue;
    (result->branches.empty() ? empty : units).push_back(unit);
    if (!result->branches.empty()) std::swap(units.back(), units[random.below(units.size())]);
  }
  units.resize(std::min<std::size_t>(units.size(), count));
  units.insert(units.end(), empty.begin(), empty.end());
  std::ranges::sort(units);
  return units;
}

Counts unit_total(const UnitResult& result) {
  Counts total;
  for (const auto& [branch, counts] : result.branches) total += counts;
  return total;
}

}  // namespace

std::vector<AuditedUnit> audit(const MergedJournal& journal, int depth, int count,
                               std::uint64_t seed, Options options) {
  Random random(seed);
  options.seed = random.next();
  const std::vector<int> units = draw_units(journal, depth, count, random);
  if (units.empty()) return {};
  const Job& job = journal.job();
  std::vector<bool> drawn(job.split(depth).units);
  for (const int unit : units) drawn[unit] = true;
  const UnitFilter wanted = [&drawn](int unit) { return drawn[unit]; };

  std::vector<AuditedUnit> audited(units.size());
  const auto compare = [&](const UnitResult& recounted) {
    const UnitResult recorded = *journal.result(depth, recounted.unit);
    audited[std::ranges::lower_bound(units, recounted.unit) - units.begin()] = {
        recounted.unit, unit_total(recorded), unit_total(recounted),
        recorded.branches == recounted.branches};
  };
  job.count(depth, options, wanted, units_in_order(job.split(depth).units, wanted), compare,
            [&job](const KeyedBoard& position, int plies) {
              return count_plainly(position.board, plies, job.columns);
            });
  if (std::ranges::any_of(audited,
                          [](const AuditedUnit& unit) { return unit.recorded.nodes != 0; })) {
    std::erase_if(audited,
                  [](const AuditedUnit& unit) { return unit.agrees && unit.recorded.nodes == 0; });
  }
  return audited;
}

}  // namespace yomikiri::perft
