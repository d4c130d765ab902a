#include "shogi/moves/king_safety.h"

namespace yomikiri {

bool is_pawn_drop_mate(const Board& board, Color color, Square to) {
  const Color defender = ~color;
  const Square king = board.king(defender);
  const Bitboard occupied = board.occupied() | only(to);
  for (const Square flight : king_attacks(king).without(board.pieces(defender))) {
    if (board.attackers(color, flight, occupied ^ only(king)).empty()) return false;
  }
  for (const Square captor : board.attackers(defender, to, occupied).without(only(king))) {
    if (board.attackers(color, king, occupied ^ only(captor)).empty()) return false;
  }
  return true;
}

}  // namespace yomikiri
