#pragma once

#include <fmt/core.h>

#include <cstdlib>
#include <string>

#include "shogi/text/japanese.h"

namespace yomikiri::kifu {

// Comments in the words that ShogiHome plots. `source` is '*' for a player's score and '#' for an
// analyst's.
inline std::string score_comment(char source, int black_centipawns) {
  return fmt::format("{}評価値={}", source, black_centipawns);
}

inline std::string mate_comment(char source, Color winner, int plies) {
  return fmt::format("{}詰み={}勝ち{}", source, japanese::side_name(winner),
                     plies == 0 ? "" : fmt::format(":{}手", std::abs(plies)));
}

}  // namespace yomikiri::kifu
