#pragma once

#include "shogi/board.h"

namespace yomikiri {

// What threatens one side's king. Both sets are empty for a side without a king.
struct KingSafety {
  Bitboard checkers;
  // Pieces that alone shield the king from a slider. The king's own are pinned; the enemy's give a
  // discovered check by leaving the line.
  Bitboard shields;
};

inline KingSafety king_safety(const Board& board, Color color) {
  const Square king = board.king(color);
  KingSafety safety{board.step_attackers(~color, king), Bitboard{}};
  for (const Square slider : board.aimed_sliders(~color, king)) {
    const Bitboard blockers = between(king, slider) & board.occupied();
    const int count = blockers.count();
    if (count == 0) safety.checkers |= only(slider);
    if (count == 1) safety.shields |= blockers;
  }
  return safety;
}

inline bool in_check(const Board& board, Color color) {
  return !board.attackers(~color, board.king(color), board.occupied()).empty();
}
inline bool in_check(const Board& board) { return in_check(board, board.side()); }

// Whether `color`'s king would be out of check on the neighbouring square `to`.
inline bool is_safe_for_king(const Board& board, Color color, Square to) {
  return board.attackers(~color, to, board.occupied() ^ only(board.king(color))).empty();
}

// The squares on which a piece other than the king may land: all of them, unless in check.
inline Bitboard check_answers(Square king, Bitboard checkers) {
  if (checkers.empty()) return kAllSquares;
  return checkers.has_several() ? Bitboard{} : checkers | between(king, checkers.first());
}

// The square on which `color`'s pawn would check, as a set. It may be empty.
inline Bitboard pawn_check_square(const Board& board, Color color) {
  return step_attacks(~color, kPawn, board.king(~color));
}

// Whether `color` would mate by dropping a pawn on `to`, its empty pawn_check_square().
bool is_pawn_drop_mate(const Board& board, Color color, Square to);

}  // namespace yomikiri
