#include "yomikiri/mate.h"

#include <algorithm>

#include "api/access.h"
#include "base/os/machine.h"
#include "mate/solver.h"

namespace yomikiri {

MateResult solve_mate(const Position& position, const MateOptions& options) {
  const Board& board = PositionAccess::game(position).board();
  mate::Request request;
  request.seconds = options.seconds;
  if (!options.shorten) request.shortening_seconds = 0;
  mate::Solver solver(std::max(options.threads, 1),
                      affordable_bytes(std::max<std::size_t>(options.hash_mib, 1)));
  const mate::Solution solution =
      solver.solve(options.fill_hand ? mate::with_full_hand(board) : board, request);
  using Verdict = MateResult::Verdict;
  return {solution.result == mate::Solution::kMate     ? Verdict::kMate
          : solution.result == mate::Solution::kNoMate ? Verdict::kNoMate
                                                       : Verdict::kTimeout,
          usi_words(solution.moves), solution.shortest};
}

}  // namespace yomikiri
