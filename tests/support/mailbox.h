// The rules written as plainly as possible, square by square, to test the fast code against.
// It shares no logic with src/: no bitboards, no tables, no pins.
#pragma once

#include <array>
#include <vector>

#include "shogi/board.h"

namespace yomikiri::test {

class Mailbox {
 public:
  explicit Mailbox(const Board& board);

  std::vector<Move> legal_moves() const;
  Mailbox after(Move move) const;
  bool in_check() const { return is_king_attacked(side_); }
  bool is_checkmate() const { return in_check() && legal_moves().empty(); }
  Piece at(Square square) const { return squares_[square]; }

  // Whether the piece on `from` attacks `to`.
  bool reaches(Square from, Square to) const;

 private:
  bool is_king_attacked(Color color) const;
  bool has_pawn_on_file(int file) const;
  bool could_move_again(PieceType type, Square square) const;
  std::vector<Move> candidate_moves() const;

  std::array<Piece, kSquareCount> squares_{};
  std::array<std::array<int, kKing>, 2> hands_{};
  Color side_;
};

}  // namespace yomikiri::test
