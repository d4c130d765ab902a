#pragma once

#include <cstdint>
#include <string>

#include "shogi/board.h"

namespace yomikiri::draw {

enum class Script : std::uint8_t { kJapanese, kAscii };

// White's hand, the board and Black's hand, as lines for a terminal. The piece that `last_move`
// put down is marked.
std::string board_text(const Board& board, Script script, Move last_move = {});

}  // namespace yomikiri::draw
