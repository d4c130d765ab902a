#include "kifu/training/planes.h"

#include <algorithm>

#include "shogi/moves/king_safety.h"

namespace yomikiri::kifu {
namespace {

constexpr int kFirstHandPlane = 28;
constexpr int kFirstAttackPlane = 42;
constexpr int kCheckPlane = 44;

Square seen_by(Color mover, Square square) { return mover == kBlack ? square : rotated(square); }

// Forward, forward left and right, left and right, back, back left and right; the knight's two.
int direction_of(Square from, Square to) {
  const int leftward = file_of(to) - file_of(from);
  const int forward = rank_of(from) - rank_of(to);
  const int side = leftward == 0 ? 0 : leftward > 0 ? 1 : 2;
  if (forward == 2 && std::abs(leftward) == 1) return 7 + side;
  return (forward > 0 ? 0 : forward == 0 ? 2 : 5) + side;
}

}  // namespace

void write_planes(const Board& board, std::span<std::uint8_t, kPlaneCount * kSquareCount> planes) {
  const auto plane = [&](int index) { return planes.subspan(index * kSquareCount, kSquareCount); };
  const Color mover = board.side();
  std::ranges::fill(planes, 0);
  for (const Color color : kColors) {
    const int owner = color == mover ? 0 : 1;
    for (const Square square : board.pieces(color)) {
      const PieceType type = type_of(board.at(square));
      plane(14 * owner + type - kPawn)[seen_by(mover, square)] = 1;
      for (const Square target : attacks(color, type, square, board.occupied())) {
        ++plane(kFirstAttackPlane + owner)[seen_by(mover, target)];
      }
    }
    for (const PieceType type : kHandTypes) {
      std::ranges::fill(plane(kFirstHandPlane + 7 * owner + type - kPawn),
                        board.hand(color).count(type));
    }
  }
  if (in_check(board)) std::ranges::fill(plane(kCheckPlane), 1);
}

int move_label(Color mover, Move move) {
  const Square to = seen_by(mover, move.to());
  const int kind = move.is_drop() ? 20 + move.dropped() - kPawn
                                  : direction_of(seen_by(mover, move.from()), to) +
                                        (move.is_promotion() ? 10 : 0);
  return kind * kSquareCount + to;
}

}  // namespace yomikiri::kifu
