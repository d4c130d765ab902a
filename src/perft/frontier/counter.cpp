#include "perft/frontier/counter.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "perft/kernel/leaves.h"
#include "perft/kernel/subtree.h"
#include "perft/plain.h"

namespace yomikiri::perft {

CountTable table_below(const Frontier& frontier, int remaining, const Options& options) {
  if (remaining < 3 || options.hash_bytes == 0) return {};
  // Fresh pages cost time, so take no more than the positions to be stored can fill.
  const double moves = std::sqrt(count_two_plies(frontier.root(), Columns::kNodes).nodes) + 8;
  double bytes = static_cast<double>(frontier.size()) * std::pow(moves, remaining - 2) *
                 CountTable::kEntryBytes;
  // With three plies left, an entry is only of use within its group: better to stay in the cache.
  const double bytes_per_group = 0.4 * kMebibyte * moves;
  if (remaining == 3) bytes = std::min(bytes / 4, bytes_per_group * options.threads);
  const std::size_t room = std::max(frontier.spare_bytes(), options.hash_bytes / 16);
  return CountTable(static_cast<std::size_t>(std::min(bytes, static_cast<double>(room))));
}

void count_units(const Frontier& frontier, int depth, const Options& options,
                 const UnitSource& source, const UnitSink& sink, SubtreeCounter count_below) {
  const int remaining = depth - frontier.plies();
  CountTable table;
  if (!count_below) {
    table = table_below(frontier, remaining, options);
    count_below = [&](const KeyedBoard& position, int plies) {
      return count_subtree(position, plies, options.columns, table, options.poll);
    };
  }

  std::vector<std::vector<Counts>> shares(options.threads);  // By thread and branch
  const auto visit = [&](int thread, const KeyedBoard& position, const Route& route) {
    const Counts counts = remaining > 0
                              ? count_below(position, remaining)
                              : describe_move(frontier.root(), route.line[0], options.columns);
    std::vector<Counts>& share = shares[thread];
    for (const auto& [branch, sequences] : route.weights) {
      if (branch >= static_cast<int>(share.size())) share.resize(branch + 1);
      share[branch] += counts * sequences;
    }
    return static_cast<double>(counts.nodes) * static_cast<double>(route.sequences());
  };
  const auto finish = [&](int thread, int unit, double seconds) {
    UnitResult result{depth, unit, seconds, {}};
    int branch = 0;
    for (const Counts& counts : shares[thread]) {
      if (counts.nodes != 0) result.branches.emplace_back(branch, counts);
      ++branch;
    }
    shares[thread].clear();
    sink(result);
  };
  frontier.walk({fmt::format("depth {}", depth), "nodes", visit, finish, source});
}

BranchTotals::BranchTotals(const Board& root) {
  for (const Move move : first_moves(root)) branches_.push_back({move, {}});
}

void BranchTotals::add(const UnitResult& result) {
  for (const auto& [branch, counts] : result.branches) branches_[branch].counts += counts;
}

}  // namespace yomikiri::perft
