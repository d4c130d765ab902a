#include "client/remote_perft.h"

#include <fmt/core.h>

#include "base/text.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {

RemotePerft ask_perft(UsiClient& engine, std::string_view position, int depth,
                      std::chrono::milliseconds patience) {
  engine.send(position);
  engine.send(fmt::format("go perft {}", depth));
  RemotePerft answer;
  while (const std::optional<std::string> line = engine.read_line(deadline_in(patience))) {
    if (line->starts_with("bestmove")) break;
    const std::vector<std::string_view> halves = split(*line, ':');
    if (halves.size() != 2) continue;
    const std::string_view label = trim(halves[0]);
    const std::string_view digits = trim(halves[1]);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
      continue;
    if (parse_usi_move(label)) answer.by_move.emplace(label, digits);
    if (to_lower(label) == "nodes searched") {
      answer.total = digits;
      return answer;
    }
  }
  throw InputError(
      fmt::format("the engine did not answer 'go perft {}' with lines like '7g7f: 30' and 'Nodes "
                  "searched: 900'",
                  depth));
}

}  // namespace yomikiri
