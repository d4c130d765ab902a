// A position and a move as the input and the output of a network that sees the board as a picture.
// Both are from the side to move: for White, the board is turned round.
#pragma once

#include <cstdint>
#include <span>

#include "shogi/board.h"

namespace yomikiri::kifu {

// The mover's 14 types of piece, and the opponent's; the 7 counts of each hand, on every square;
// how many pieces of each side attack a square; and whether the mover is in check.
inline constexpr int kPlaneCount = 2 * 14 + 2 * 7 + 2 + 1;

void write_planes(const Board& board, std::span<std::uint8_t, kPlaneCount * kSquareCount> planes);

// 81 times the kind of move, plus its destination. Kinds 0 to 9 are directions, 10 to 19 the same
// with promotion, and 20 to 26 drops. No two legal moves of a position share a label.
int move_label(Color mover, Move move);

}  // namespace yomikiri::kifu
