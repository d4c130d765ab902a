#include "perft/perft.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/error.h"
#include "perft/plan.h"
#include "perft/subtree.h"
#include "shogi/movegen.h"
#include "shogi/names.h"

namespace yomikiri::perft {
namespace {

// By the bits of a first move; everything is under 0 if the count is not split.
using CountsByMove = std::map<std::uint16_t, Counts>;

CountsByMove count_units(const Board& root, int depth, const Options& options, bool by_first_move) {
  Plan plan(root, depth, options, by_first_move);
  std::vector<CountsByMove> shares(options.threads);
  const auto work = [&](int thread, std::size_t unit, const KeyedBoard& position) {
    const Counts counts = count_subtree(position, plan.remaining, options.columns, plan.table) *
                          plan.frontier.sequences(unit);
    shares[thread][by_first_move ? plan.frontier.first_move(unit).bits() : 0] += counts;
    return static_cast<double>(counts.nodes);
  };
  const std::string stage = fmt::format("depth {}", depth);
  for_each_unit(plan.frontier, options.threads, work, {stage, "nodes"}, options.progress);

  CountsByMove total;
  for (const CountsByMove& share : shares) {
    for (const auto& [move, counts] : share) total[move] += counts;
  }
  return total;
}

Counts describe_move(const Board& board, Move move, Columns columns) {
  if (columns == Columns::kNodes) return {1};
  const Board after = board.after(move);
  const bool checks = in_check(after);
  return {1, board.at(move.to()) != kNoPiece, move.is_promotion(), checks,
          checks && MoveList(after).empty()};
}

}  // namespace

void check_depth(long long depth) {
  if (depth < 1 || depth > kMaxDepth) {
    throw InputError(fmt::format("the depth must be from 1 to {}, not {}", kMaxDepth, depth));
  }
}

Counts count(const Board& root, int depth, const Options& options) {
  return count_units(root, depth, options, false)[0];
}

std::vector<Branch> divide(const Board& root, int depth, const Options& options) {
  CountsByMove counts = depth == 1 ? CountsByMove{} : count_units(root, depth, options, true);
  std::vector<Branch> branches;
  for (const Move move : MoveList(root)) {
    branches.push_back(
        {move, depth == 1 ? describe_move(root, move, options.columns) : counts[move.bits()]});
  }
  std::sort(branches.begin(), branches.end(),
            [](const Branch& a, const Branch& b) { return to_usi(a.move) < to_usi(b.move); });
  return branches;
}

}  // namespace yomikiri::perft
