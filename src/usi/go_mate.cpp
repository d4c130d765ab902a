#include "usi/go_mate.h"

#include <fmt/core.h>

#include "base/os/machine.h"
#include "shogi/text/names.h"

namespace yomikiri::usi {

std::string MateSearch::answer(const Board& board, std::optional<std::int64_t> milliseconds,
                               const OptionValues& options, std::function<bool()> is_stopped,
                               const Say& say) {
  const search::Settings& settings = options.settings;
  if (!solver_ || threads_ != settings.threads || hash_mib_ != settings.hash_mib) {
    threads_ = settings.threads;
    hash_mib_ = settings.hash_mib;
    solver_.reset();
    solver_.emplace(threads_, affordable_bytes(hash_mib_));
  }

  // A long problem is never proved shortest, and its solver is waiting for the answer.
  constexpr double kShorteningSecondsWithoutLimit = 10;
  mate::Request request;
  if (milliseconds) request.seconds = static_cast<double>(*milliseconds) / 1000;
  if (!milliseconds) request.shortening_seconds = kShorteningSecondsWithoutLimit;
  if (!options.shortest_mate) request.shortening_seconds = 0;
  request.is_stopped = std::move(is_stopped);
  request.on_line = [&](const std::vector<Move>& line) {
    say(fmt::format("info score mate {} pv {}", line.size(), to_usi(line)));
  };
  const mate::Solution solution = solver_->solve(board, request);
  say(fmt::format("info time {:.0f} nodes {}", 1000 * solution.seconds, solution.nodes));
  return fmt::format("checkmate {}", solution.result == mate::Solution::kMate
                                         ? to_usi(solution.moves)
                                         : std::string(to_string(solution.result)));
}

}  // namespace yomikiri::usi
