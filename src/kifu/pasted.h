// Positions and moves as people paste them.
#pragma once

#include <string_view>

#include "kifu/read.h"

namespace yomikiri::kifu {

// What parse_game() takes, or a record or a diagram in any format. Throws InputError.
Game parse_pasted_game(std::string_view text, const WarningSink& warn);

// Plays moves in USI, Japanese or western notation. Throws InputError, naming the move.
void play_pasted_moves(Game& game, std::string_view moves);

}  // namespace yomikiri::kifu
