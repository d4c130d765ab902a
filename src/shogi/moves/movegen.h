// Legal moves. Every generator here yields legal moves only.
#pragma once

#include <algorithm>
#include <array>

#include "shogi/board.h"
#include "shogi/moves/king_safety.h"

namespace yomikiri {

// No position has more than 593 legal moves.
inline constexpr int kMaxMoves = 600;

enum class MoveSet : std::uint8_t { kAll, kCaptures, kQuiets };

// kUseful leaves out the non-promotions that only matter for avoiding a pawn-drop mate: those of
// a pawn, a bishop and a rook, and of a lance on the second-last rank.
enum class NonPromotions : std::uint8_t { kAll, kUseful };

// Writes the moves from `out` on and returns their end. `safety` is that of the side to move.
Move* generate_moves(const Board& board, const KingSafety& safety, MoveSet set,
                     NonPromotions non_promotions, Move* out);

// Every legal move of a position.
class MoveList {
 public:
  explicit MoveList(const Board& board) : MoveList(board, king_safety(board, board.side())) {}
  MoveList(const Board& board, const KingSafety& safety) {
    const Move* last =
        generate_moves(board, safety, MoveSet::kAll, NonPromotions::kAll, moves_.data());
    size_ = static_cast<int>(last - moves_.data());
  }

  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }

 private:
  std::array<Move, kMaxMoves> moves_;
  int size_;
};

// The squares of `empty` where `color` may drop a `type`, but for the ban on pawn-drop mate.
inline Bitboard drop_squares(const Board& board, Color color, PieceType type, Bitboard empty) {
  const Bitboard squares = empty.without(far_ranks(color, dead_rank_count(type)));
  return type == kPawn ? squares & files_without(board.pawns() & board.pieces(color)) : squares;
}

// Any 16 bits may be asked about, such as a move from a hash table.
bool is_legal(const Board& board, const KingSafety& safety, Move move);
inline bool is_legal(const Board& board, Move move) {
  return is_legal(board, king_safety(board, board.side()), move);
}

}  // namespace yomikiri
