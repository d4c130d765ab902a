#include "support/mailbox.h"

#include <algorithm>
#include <cstdlib>

namespace yomikiri::test {
namespace {

// Whether a piece can go `side` files sideways and `forward` ranks ahead on an empty board.
bool has_shape(PieceType type, int side, int forward) {
  const bool adjacent = std::max(side, std::abs(forward)) == 1;
  const bool diagonal = side == std::abs(forward);
  const bool straight = side == 0 || forward == 0;
  switch (type) {
    case kPawn:
      return side == 0 && forward == 1;
    case kLance:
      return side == 0 && forward > 0;
    case kKnight:
      return side == 1 && forward == 2;
    case kSilver:
      return adjacent && (diagonal || forward == 1);
    case kBishop:
      return diagonal;
    case kRook:
      return straight;
    case kKing:
      return adjacent;
    case kHorse:
      return adjacent || diagonal;
    case kDragon:
      return adjacent || straight;
    default:
      return adjacent && (straight || forward == 1);
  }
}

int sign(int value) { return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0); }

}  // namespace

Mailbox::Mailbox(const Board& board) : side_(board.side()) {
  for (const Square square : kSquares) squares_[square] = board.at(square);
  for (const Color color : kColors) {
    for (const PieceType type : kHandTypes) hands_[color][type] = board.hand(color).count(type);
  }
}

bool Mailbox::reaches(Square from, Square to) const {
  const Piece piece = squares_[from];
  const int files = file_of(to) - file_of(from);
  const int ranks = rank_of(to) - rank_of(from);
  const int forward = color_of(piece) == kBlack ? -ranks : ranks;
  if (from == to || !has_shape(type_of(piece), std::abs(files), forward)) return false;
  if (type_of(piece) == kKnight) return true;
  const int step = 9 * sign(files) + sign(ranks);
  for (int square = from + step; square != to; square += step) {
    if (squares_[square] != kNoPiece) return false;
  }
  return true;
}

bool Mailbox::is_king_attacked(Color color) const {
  const auto* king = std::find(squares_.begin(), squares_.end(), make_piece(color, kKing));
  if (king == squares_.end()) return false;
  return std::any_of(kSquares.begin(), kSquares.end(), [&](Square from) {
    return squares_[from] != kNoPiece && color_of(squares_[from]) != color &&
           reaches(from, kSquares[king - squares_.begin()]);
  });
}

bool Mailbox::has_pawn_on_file(int file) const {
  for (int rank = 0; rank < 9; ++rank) {
    if (squares_[square_at(file, rank)] == make_piece(side_, kPawn)) return true;
  }
  return false;
}

bool Mailbox::could_move_again(PieceType type, Square square) const {
  const int ranks_ahead = relative_rank(side_, square);
  if (type == kKnight) return ranks_ahead >= 2;
  return (type != kPawn && type != kLance) || ranks_ahead >= 1;
}

std::vector<Move> Mailbox::candidate_moves() const {
  const auto is_ours = [&](Square s) { return at(s) != kNoPiece && color_of(at(s)) == side_; };
  std::vector<Move> moves;
  for (const Square from : kSquares) {
    if (!is_ours(from)) continue;
    const PieceType type = type_of(at(from));
    for (const Square to : kSquares) {
      if (is_ours(to) || !reaches(from, to)) continue;
      if (could_move_again(type, to)) moves.push_back(Move::normal(from, to));
      if (can_promote(type) && (in_promotion_zone(side_, from) || in_promotion_zone(side_, to))) {
        moves.push_back(Move::promotion(from, to));
      }
    }
  }
  for (const PieceType type : kHandTypes) {
    if (hands_[side_][type] == 0) continue;
    for (const Square to : kSquares) {
      if (at(to) != kNoPiece || !could_move_again(type, to)) continue;
      if (type != kPawn || !has_pawn_on_file(file_of(to))) moves.push_back(Move::drop(type, to));
    }
  }
  return moves;
}

std::vector<Move> Mailbox::legal_moves() const {
  std::vector<Move> moves = candidate_moves();
  std::erase_if(moves, [&](Move move) {
    const Mailbox next = after(move);
    return next.is_king_attacked(side_) ||
           (move.is_drop() && move.dropped() == kPawn && next.is_checkmate());
  });
  return moves;
}

Mailbox Mailbox::after(Move move) const {
  Mailbox next = *this;
  next.side_ = ~side_;
  if (move.is_drop()) {
    --next.hands_[side_][move.dropped()];
    next.squares_[move.to()] = make_piece(side_, move.dropped());
    return next;
  }
  if (at(move.to()) != kNoPiece) ++next.hands_[side_][unpromoted(type_of(at(move.to())))];
  const PieceType type = type_of(at(move.from()));
  next.squares_[move.to()] = make_piece(side_, move.is_promotion() ? promoted(type) : type);
  next.squares_[move.from()] = kNoPiece;
  return next;
}

}  // namespace yomikiri::test
