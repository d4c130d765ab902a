#include "perft/audit.h"

#include <algorithm>

#include "base/random.h"
#include "perft/plain.h"

namespace yomikiri::perft {
namespace {

std::vector<int> draw_units(const Ledger& ledger, int depth, int count, Random& random) {
  std::vector<int> units;
  for (int unit = 0; unit < ledger.job().split(depth).units; ++unit) {
    if (!ledger.result(depth, unit)) continue;
    units.push_back(unit);
    std::swap(units.back(), units[random.below(units.size())]);
  }
  std::ranges::stable_partition(
      units, [&](int unit) { return !ledger.result(depth, unit)->branches.empty(); });
  units.resize(std::min<std::size_t>(units.size(), count));
  std::ranges::sort(units);
  return units;
}

Counts unit_total(const UnitResult& result) {
  Counts total;
  for (const auto& [branch, counts] : result.branches) total += counts;
  return total;
}

}  // namespace

std::vector<AuditedUnit> audit(const Ledger& ledger, int depth, int count, std::uint64_t seed,
                               Options options) {
  Random random(seed);
  options.seed = random.next();
  const std::vector<int> units = draw_units(ledger, depth, count, random);
  const Job& job = ledger.job();
  std::vector<bool> drawn(job.split(depth).units);
  for (const int unit : units) drawn[unit] = true;
  const UnitFilter wanted = [&drawn](int unit) { return drawn[unit]; };

  std::vector<AuditedUnit> audited(units.size());
  const auto compare = [&](const UnitResult& recounted) {
    const UnitResult recorded = *ledger.result(depth, recounted.unit);
    audited[std::ranges::lower_bound(units, recounted.unit) - units.begin()] = {
        recounted.unit, unit_total(recorded), unit_total(recounted),
        recorded.branches == recounted.branches};
  };
  job.count(depth, options, wanted, units_in_order(job.split(depth).units, wanted), compare,
            [&job](const KeyedBoard& position, int plies) {
              return count_plainly(position.board, plies, job.columns);
            });
  return audited;
}

}  // namespace yomikiri::perft
