// The board as one side sees it: from its own end, and mirrored to keep its king on files 1 to 5.
#pragma once

#include <array>
#include <cstdint>

#include "shogi/board.h"

namespace yomikiri {

// Pieces by how they move: pawn, lance, knight, silver, bishop, rook, gold, king, horse, dragon.
inline constexpr int kPieceKinds = 10;
constexpr int kind_of(PieceType type) {
  constexpr std::uint64_t kKinds = 0x0986666765432100;
  return static_cast<int>(kKinds >> 4 * type & 15);
}

class View {
 public:
  View(const Board& board, Color color)
      : turn_(2 * color + ((file_of(board.king(color)) - 4) * (1 - 2 * color) > 0 ? 1 : 0)) {}

  Square operator()(Square square) const { return kTurns[turn_][square]; }

 private:
  static constexpr auto kTurns = [] {
    std::array<std::array<Square, kSquareCount>, 4> turns{};
    for (int turn = 0; turn < 4; ++turn) {
      for (const Square square : kSquares) {
        const Square seen = turn < 2 ? square : rotated(square);
        turns[turn][square] = turn % 2 == 0 ? seen : square_at(8 - file_of(seen), rank_of(seen));
      }
    }
    return turns;
  }();

  int turn_;  // 2 for White, plus 1 if mirrored
};

}  // namespace yomikiri
