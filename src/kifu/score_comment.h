#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <optional>
#include <string>

#include "base/text.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {

// Comments in the words that ShogiHome plots. `source` is '*' for a player's score and '#' for an
// analyst's.
inline std::string score_comment(char source, int black_centipawns) {
  return fmt::format("{}評価値={}", source, black_centipawns);
}

inline std::optional<int> parse_score_comment(char source, std::string_view line) {
  const std::string start = fmt::format("{}評価値=", source);
  return line.starts_with(start) ? parse_number<int>(line.substr(start.size())) : std::nullopt;
}

inline std::string mate_comment(char source, Color winner, int plies) {
  return fmt::format("{}詰み={}勝ち{}", source, japanese::side_name(winner),
                     plies == 0 ? "" : fmt::format(":{}手", std::abs(plies)));
}

}  // namespace yomikiri::kifu
