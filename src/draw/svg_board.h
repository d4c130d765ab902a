#pragma once

#include <string>

#include "draw/text_board.h"
#include "shogi/board.h"

namespace yomikiri::draw {

// One <svg class="board"> element with both hands and `last_move` marked. It is a whole SVG file,
// and as it has no ids and no style sheet, a page may hold any number of them.
std::string board_svg(const Board& board, Script script = Script::kJapanese, Move last_move = {});

}  // namespace yomikiri::draw
