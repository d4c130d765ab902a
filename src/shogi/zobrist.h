// Hash keys that a move updates by addition, so that a hand's count is a multiple of one number.
#pragma once

#include <array>
#include <cstdint>

#include "base/random.h"
#include "shogi/board.h"

namespace yomikiri {

template <typename Key>
class Zobrist {
 public:
  constexpr explicit Zobrist(std::uint64_t seed) {
    Random random(seed);
    for (int piece = kPawn; piece < kPieceCount; ++piece) {
      for (Key& key : on_board_[piece]) key = draw(random);
      in_hand_[piece] = draw(random);
    }
    white_to_move_ = draw(random);
  }

  Key on_board(Piece piece, Square square) const { return on_board_[piece][square]; }
  Key in_hand(Color color, PieceType type) const { return in_hand_[make_piece(color, type)]; }

  // Of the pieces on the board and the side to move.
  Key board_key(const Board& board) const {
    Key key = board.side() == kWhite ? white_to_move_ : Key{};
    for (const Square square : board.occupied()) key += on_board(board.at(square), square);
    return key;
  }

  Key hand_key(const Board& board) const {
    Key key{};
    for (const Color color : kColors) {
      for (const PieceType type : kHandTypes) {
        key += in_hand(color, type) * static_cast<unsigned>(board.hand(color).count(type));
      }
    }
    return key;
  }

  Key key(const Board& board) const { return board_key(board) + hand_key(board); }

  // What is added to a key when `mover` passes the turn, or plays `move` on `board`.
  Key turn_change(Color mover) const { return mover == kBlack ? white_to_move_ : -white_to_move_; }

  Key board_change(const Board& board, Move move) const {
    const Piece piece = board.moved_piece(move);
    const Square to = move.to();
    const Key change = turn_change(board.side());
    if (move.is_drop()) return change + on_board(piece, to);
    const auto landed = move.landed(piece);
    return change + on_board(landed, to) - on_board(piece, move.from()) -
           on_board(board.at(to), to);
  }

  Key hand_change(const Board& board, Move move) const {
    if (move.is_drop()) return -in_hand(board.side(), move.dropped());
    const Piece captured = board.at(move.to());
    return captured == kNoPiece ? Key{} : in_hand(board.side(), unpromoted(type_of(captured)));
  }

  Key change(const Board& board, Move move) const {
    return board_change(board, move) + hand_change(board, move);
  }

 private:
  static constexpr Key draw(Random& random) {
    Key key = random.next();
    if constexpr (sizeof(Key) > 8) key = key << 64 | random.next();
    return key;
  }

  std::array<std::array<Key, kSquareCount>, kPieceCount> on_board_{};  // Zero for kNoPiece
  std::array<Key, kPieceCount> in_hand_{};
  Key white_to_move_{};
};

// The keys of play and search. Counting needs wider ones.
extern const Zobrist<std::uint64_t> kZobrist;

}  // namespace yomikiri
