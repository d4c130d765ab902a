#include "yomikiri/mate.h"

#include <algorithm>

#include "api/access.h"
#include "base/os/machine.h"
#include "mate/solver.h"

namespace yomikiri {

MateResult solve_mate(const Position& position, const MateOptions& options) {
  Board board = PositionAccess::game(position).board();
  if (options.fill_hand) board = mate::with_full_hand(board);
  mate::Request request;
  request.seconds = options.seconds;
  if (!options.shorten) request.shortening_seconds = 0;
  if (options.nodes > 0) request.nodes = options.nodes;
  request.for_composer = options.for_composer;
  request.is_stopped = options.is_stopped;
  mate::Solver solver(std::max(options.threads, 1),
                      affordable_bytes(std::max<std::size_t>(options.hash_mib, 1)));
  const mate::Solution solution = solver.solve(board, request);

  using Verdict = MateResult::Verdict;
  MateResult result{solution.result == mate::Solution::kMate     ? Verdict::kMate
                    : solution.result == mate::Solution::kNoMate ? Verdict::kNoMate
                                                                 : Verdict::kTimeout,
                    usi_words(solution.moves), solution.shortest, solution.nodes};
  if (!options.for_composer || result.verdict != Verdict::kMate) return result;
  if (solution.composer_moves) result.composer_moves = usi_words(*solution.composer_moves);
  const Hand left = mate::left_in_hand(board, solution);
  for (const PieceType type : kHandTypes) {
    if (left.has(type)) result.left_in_hand[public_type(type)] = left.count(type);
  }
  result.other_first_moves = usi_words(solution.other_first_moves);
  result.undecided_first_moves = usi_words(solution.undecided_first_moves);
  return result;
}

}  // namespace yomikiri
