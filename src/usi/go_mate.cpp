#include "usi/go_mate.h"

#include <fmt/core.h>

#include "shogi/text/names.h"

namespace yomikiri::usi {

std::string checkmate_line(player::Player& player, const Board& board, const MateCommand& command) {
  const std::optional<std::int64_t>& milliseconds = command.milliseconds;
  // A long problem is never proved shortest, and its solver is waiting for the answer.
  constexpr double kShorteningSecondsWithoutLimit = 10;
  mate::Request request;
  if (milliseconds) request.seconds = static_cast<double>(*milliseconds) / 1000;
  if (!milliseconds) request.shortening_seconds = kShorteningSecondsWithoutLimit;
  if (!command.shortest) request.shortening_seconds = 0;
  request.is_stopped = command.is_stopped;
  request.on_line = [&](const std::vector<Move>& line) {
    command.say(fmt::format("info score mate {} pv {}", line.size(), to_usi(line)));
  };
  const mate::Solution solution = player.solve_mate(board, request);
  command.say(fmt::format("info time {:.0f} nodes {}", 1000 * solution.seconds, solution.nodes));
  return fmt::format("checkmate {}", solution.result == mate::Solution::kMate
                                         ? to_usi(solution.moves)
                                         : std::string(to_string(solution.result)));
}

}  // namespace yomikiri::usi
