// The board as one side sees it: from its own end, and mirrored to keep its king on files 1 to 5.
#pragma once

#include <array>
#include <cstdint>

#include "eval/kinds.h"
#include "shogi/board.h"

namespace yomikiri {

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
