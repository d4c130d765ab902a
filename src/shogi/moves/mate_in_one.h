#pragma once

#include "shogi/board.h"

namespace yomikiri {

// A legal move that mates with a knight or from a square next to the king, or no move. It is never
// wrong, but overlooks distant and discovered checks. The side to move must not be in check.
Move find_mate_in_one(const Board& board);

}  // namespace yomikiri
