// The forty pieces of a set, and where they are.
#pragma once

#include "shogi/board.h"

namespace yomikiri {

// The pieces of an unpromoted type in the game: on the board, promoted or not, and in both hands.
int count_in_play(const Board& board, PieceType type);

// False, changing nothing, if no hand could hold that.
bool add_to_hand(Board& board, Color color, PieceType type, int count);

// Gives `color` the pieces of the set that are nowhere else, as mating problems do.
void give_spare_pieces(Board& board, Color color);

}  // namespace yomikiri
