// Which moves give check, known before they are played.
#pragma once

#include <array>

#include "shogi/moves/king_safety.h"

namespace yomikiri {

// The piece that stands on a move's destination afterwards.
inline Piece landed_piece(const Board& board, Move move) {
  return move.landed(board.moved_piece(move));
}

// The checks open to the side to move.
class Checks {
 public:
  Checks() = default;  // Uninitialised
  explicit Checks(const Board& board) : king_(board.king(~board.side())) {
    const Color them = ~board.side();
    const Bitboard diagonal = bishop_attacks(king_, board.occupied());
    const Bitboard straight = rook_attacks(king_, board.occupied());
    const Bitboard gold = step_attacks(them, kGold, king_);
    squares_ = {Bitboard{},
                step_attacks(them, kPawn, king_),
                straight & open_board_attacks(them, kLance, king_),
                step_attacks(them, kKnight, king_),
                step_attacks(them, kSilver, king_),
                diagonal,
                straight,
                gold,
                Bitboard{},
                gold,
                gold,
                gold,
                gold,
                diagonal | king_attacks(king_),
                straight | king_attacks(king_)};
    shields_ = king_safety(board, them).shields;
  }

  // Where a piece of this type would attack the enemy king.
  Bitboard squares(PieceType type) const { return squares_[type]; }

  // Pieces of either side that alone stand between a slider and that king.
  Bitboard discoverers() const { return shields_; }

  // `move` must be legal on the board that this was made from.
  bool gives_check(const Board& board, Move move) const {
    if (squares_[type_of(landed_piece(board, move))].contains(move.to())) return true;
    return shields_.contains(move.vacated()) &&
           !line_through(king_, move.from()).contains(move.to());
  }

 private:
  std::array<Bitboard, kPieceTypeCount> squares_;
  Bitboard shields_;
  Square king_;
};

}  // namespace yomikiri
