#pragma once

#include <cstdint>
#include <optional>

#include "shogi/rules/game_result.h"

namespace yomikiri::match {

// How a game ends, beyond what the board decides. Scores are in centipawns.
struct Rules {
  EnteringKingRule entering_king = EnteringKingRule::kPoints27;
  std::int64_t max_moves = 320;  // Drawn once the move of this number is played

  // Won when both engines see this lead for `resign_moves` moves each.
  std::optional<std::int64_t> resign_score;
  std::int64_t resign_moves = 3;

  // Drawn when both see no more than this for `draw_moves` moves each, from move `draw_after` on.
  std::optional<std::int64_t> draw_score;
  std::int64_t draw_moves = 8;
  std::int64_t draw_after = 120;

  GameRules of_game() const { return {entering_king, max_moves}; }
};

}  // namespace yomikiri::match
