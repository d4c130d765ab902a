#pragma once

#include <array>
#include <cassert>

#include "shogi/attacks.h"
#include "shogi/bitboard.h"
#include "shogi/hand.h"
#include "shogi/move.h"
#include "shogi/types.h"

namespace yomikiri {

// The pieces, the hands and the side to move, in four cache lines: a move is undone by keeping a
// copy. Only assertions check anything here; see validate() and is_legal().
class alignas(64) Board {
 public:
  Color side() const { return side_; }
  Piece at(Square square) const { return squares_[square]; }
  Hand hand(Color color) const { return hands_[color]; }
  Square king(Color color) const { return kings_[color]; }  // May be kNoSquare

  Bitboard pieces(Color color) const { return by_color_[color]; }
  Bitboard occupied() const { return by_color_[kBlack] | by_color_[kWhite]; }

  // Pieces of both colours, grouped by how they move.
  Bitboard pawns() const { return by_group_[kPawn]; }
  Bitboard lances() const { return by_group_[kLance]; }
  Bitboard knights() const { return by_group_[kKnight]; }
  Bitboard silvers() const { return by_group_[kSilver]; }
  Bitboard golds() const { return by_group_[kGold]; }             // With promoted pawns to silvers
  Bitboard bishops() const { return by_group_[kBishop]; }         // With horses
  Bitboard rooks() const { return by_group_[kRook]; }             // With dragons
  Bitboard king_movers() const { return by_group_[kKingMover]; }  // Kings, horses and dragons

  // The piece that a move lifts or drops, before any promotion.
  Piece moved_piece(Move move) const {
    return move.is_drop() ? make_piece(side_, move.dropped()) : at(move.from());
  }

  Bitboard step_attackers(Color by, Square target) const {
    return pieces(by) &
           ((step_attacks(~by, kPawn, target) & pawns()) |
            (step_attacks(~by, kKnight, target) & knights()) |
            (step_attacks(~by, kSilver, target) & silvers()) |
            (step_attacks(~by, kGold, target) & golds()) | (king_attacks(target) & king_movers()));
  }

  // The sliders that would attack `target` if nothing stood between.
  Bitboard aimed_sliders(Color by, Square target) const {
    return pieces(by) & ((open_board_attacks(~by, kLance, target) & lances()) |
                         (open_board_attacks(~by, kBishop, target) & bishops()) |
                         (open_board_attacks(~by, kRook, target) & rooks()));
  }

  // The pieces of `by` that attack `target` when only `blockers` stop sliders.
  Bitboard attackers(Color by, Square target, Bitboard blockers) const {
    const Bitboard straight = rooks() | (lances() & open_board_attacks(~by, kLance, target));
    return step_attackers(by, target) |
           (pieces(by) & ((rook_attacks(target, blockers) & straight) |
                          (bishop_attacks(target, blockers) & bishops())));
  }

  void put(Piece piece, Square square) {
    assert(at(square) == kNoPiece);
    toggle(piece, square);
    squares_[square] = piece;
    if (type_of(piece) == kKing) kings_[color_of(piece)] = square;
  }

  Piece take(Square square) {
    const Piece piece = lift(square);
    if (type_of(piece) == kKing) kings_[color_of(piece)] = kNoSquare;
    return piece;
  }

  void set_hand(Color color, Hand hand) { hands_[color] = hand; }
  void set_side(Color side) { side_ = side; }

  void play(Move move) {
    const Square to = move.to();
    assert(!pieces(side_).contains(to));
    if (move.is_drop()) {
      hands_[side_].remove(move.dropped());
      put(make_piece(side_, move.dropped()), to);
    } else {
      assert(pieces(side_).contains(move.from()));
      if (at(to) != kNoPiece) hands_[side_].add(unpromoted(type_of(lift(to))));
      put(move.landed(lift(move.from())), to);
    }
    side_ = ~side_;
  }

  Board after(Move move) const {
    Board next = *this;
    next.play(move);
    return next;
  }

  bool operator==(const Board& other) const {
    return squares_ == other.squares_ && hands_ == other.hands_ && side_ == other.side_;
  }

 private:
  static constexpr int kKingMover = 0;
  // The unused last type toggles kKingMover twice, and so belongs to no group: perft's mere
  // obstacle.
  static constexpr std::array<std::uint8_t, 16> kGroups = {
      0,          kPawn, kLance, kKnight, kSilver, kBishop, kRook, kGold,
      kKingMover, kGold, kGold,  kGold,   kGold,   kBishop, kRook, 0};

  void toggle(Piece piece, Square square) {
    const Bitboard bit = only(square);
    by_color_[color_of(piece)] ^= bit;
    by_group_[kGroups[type_of(piece)]] ^= bit;
    if (type_of(piece) >= kHorse) by_group_[kKingMover] ^= bit;
  }

  Piece lift(Square square) {
    const Piece piece = squares_[square];
    assert(piece != kNoPiece && pieces(color_of(piece)).contains(square));
    toggle(piece, square);
    squares_[square] = kNoPiece;
    return piece;
  }

  std::array<Bitboard, 2> by_color_{};
  std::array<Bitboard, 8> by_group_{};
  std::array<Hand, 2> hands_{};
  std::array<Square, 2> kings_ = {kNoSquare, kNoSquare};
  Color side_ = kBlack;
  std::array<Piece, kSquareCount> squares_{};
};

static_assert(sizeof(Board) == 256);

inline bool has_both_kings(const Board& board) {
  return board.king(kBlack) != kNoSquare && board.king(kWhite) != kNoSquare;
}

}  // namespace yomikiri
