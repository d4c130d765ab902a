#pragma once

#include "shogi/board.h"

namespace yomikiri {

// The built-in evaluation, for the side to move: material, king safety and the activity of the
// pieces. Both kings must be on the board.
int classical_evaluation(const Board& board);

}  // namespace yomikiri
