#include "shogi/moves/mate_in_one.h"

#include "shogi/moves/checks.h"
#include "shogi/moves/movegen.h"

namespace yomikiri {
namespace {

// Holds every square from which a step or a knight's jump lands next to the king.
constexpr auto kStepsFromRing = [] {
  std::array<Bitboard, kSquareCount> sets{};
  for (const Square king : kSquares) {
    sets[king] = squares_where([king](Square square) {
      const int files = file_of(square) - file_of(king);
      const int ranks = rank_of(square) - rank_of(king);
      return files >= -2 && files <= 2 && ranks >= -3 && ranks <= 3;
    });
  }
  return sets;
}();

// Maps the attacks on the ring of squares around the king, which rules out nearly every check at
// once. The few that are left get an exact test.
class MateFinder {
 public:
  explicit MateFinder(const Board& board)
      : board_(board),
        us_(board.side()),
        king_(board.king(~us_)),
        ring_(king_attacks(king_)),
        occupied_(board.occupied()) {
    const Bitboard sliders = (board.lances() | board.bishops() | board.rooks()) & board.pieces(us_);
    for (const Square from : (kStepsFromRing[king_] & board.pieces(us_)).without(sliders)) {
      add_attacker(from, step_attacks(us_, type_of(board.at(from)), from));
    }
    for (const Square from : sliders) {
      const PieceType type = type_of(board.at(from));
      if (!open_board_attacks(us_, type, from).intersects(ring_)) continue;
      add_attacker(from, attacks(us_, type, from, occupied_));
    }
    flights_ = ring_.without(board.pieces(~us_) | attacked_);
  }

  Move find() const {
    if (flights_.empty()) {
      if (const Move move = by_knight()) return move;
    }
    if (attacked_.empty()) return Move{};
    if (const Move move = by_drop()) return move;
    return by_board_move();
  }

 private:
  void add_attacker(Square from, Bitboard reached) {
    reached &= ring_;
    attacked_twice_ |= attacked_ & reached;
    attacked_ |= reached;
    attackers_[attacker_count_] = {reached, from};
    attacker_count_ += reached.empty() ? 0 : 1;
  }

  // Whether a `type` on `to`, next to the king, would check it and reach all of its flights.
  bool closes_net(PieceType type, Square to) const {
    return (flights_ | only(king_)).without(open_board_attacks(us_, type, to) | only(to)).empty();
  }

  Move by_knight() const {
    for (const Square to : step_attacks(~us_, kKnight, king_).without(board_.pieces(us_))) {
      const Move drop = Move::drop(kKnight, to);
      if (board_.hand(us_).has(kKnight) && board_.at(to) == kNoPiece && mates(drop)) return drop;
      const Bitboard knights = board_.knights() & board_.pieces(us_);
      for (const Square from : step_attacks(~us_, kKnight, to) & knights) {
        if (mates(Move::normal(from, to))) return Move::normal(from, to);
      }
    }
    return Move{};
  }

  Move by_drop() const {
    const Bitboard supported = attacked_.without(occupied_);
    for (const PieceType type : {kGold, kSilver, kRook, kBishop, kLance}) {
      if (!board_.hand(us_).has(type)) continue;
      for (const Square to : supported& open_board_attacks(~us_, type, king_)) {
        if (closes_net(type, to) && mates(Move::drop(type, to))) return Move::drop(type, to);
      }
    }
    return Move{};
  }

  Move by_board_move() const {
    for (int i = 0; i < attacker_count_; ++i) {
      const auto [reached, from] = attackers_[i];
      const PieceType type = type_of(board_.at(from));
      if (type == kKing) continue;
      // A slider behind the piece may support it once it has moved.
      const bool backed = !board_.aimed_sliders(us_, from).empty();
      const Bitboard targets = backed ? reached : reached & attacked_twice_;
      for (const Square to : targets.without(board_.pieces(us_))) {
        if (can_promote(type) && promotion_zone(us_).intersects(only(from) | only(to)) &&
            closes_net(promoted(type), to) && mates(Move::promotion(from, to))) {
          return Move::promotion(from, to);
        }
        if (closes_net(type, to) && mates(Move::normal(from, to))) return Move::normal(from, to);
      }
    }
    return Move{};
  }

  // `move` gives a check that cannot be blocked.
  bool mates(Move move) const {
    const Square to = move.to();
    const Bitboard left = only(move.vacated());
    const Bitboard occupied = (occupied_ ^ left) | only(to);
    for (const Square captor : board_.attackers(~us_, to, occupied).without(only(king_))) {
      if (board_.attackers(us_, king_, occupied ^ only(captor)).without(left).empty()) return false;
    }
    const Bitboard through_king = occupied ^ only(king_);
    const Bitboard covered = attacks(us_, type_of(landed_piece(board_, move)), to, through_king);
    for (const Square flight : ring_.without(board_.pieces(~us_).without(only(to)) | covered)) {
      if (board_.attackers(us_, flight, through_king).without(left).empty()) return false;
    }
    return is_legal(board_, move);
  }

  struct Attacker {
    Bitboard reached;
    Square from;
  };

  const Board& board_;
  Color us_;
  Square king_;
  Bitboard ring_;
  Bitboard occupied_;
  Bitboard attacked_{};
  Bitboard attacked_twice_{};
  Bitboard flights_;
  std::array<Attacker, 40> attackers_;
  int attacker_count_ = 0;
};

}  // namespace

Move find_mate_in_one(const Board& board) {
  return board.king(~board.side()) == kNoSquare ? Move{} : MateFinder(board).find();
}

}  // namespace yomikiri
