// Proof and disproof pieces: the least that the attacker needs for a mate, and the most with which
// there is none. What the attacker does not hold of the pieces in hand, the defender does.
#pragma once

#include <algorithm>

#include "shogi/moves/movegen.h"

namespace yomikiri::mate {

inline constexpr Hand kEveryPiece = [] {
  Hand hand;
  for (const PieceType type : kHandTypes) hand.add(type, count_in_set(type));
  return hand;
}();

inline Hand with_count(Hand hand, PieceType type, int count) {
  hand.add(type, count - hand.count(type));
  return hand;
}

inline Hand most_of(Hand a, Hand b) {
  if (a.covers(b)) return a;
  for (const PieceType type : kHandTypes) a.add(type, std::max(b.count(type) - a.count(type), 0));
  return a;
}

inline Hand least_of(Hand a, Hand b) {
  if (b.covers(a)) return a;
  for (const PieceType type : kHandTypes) a.add(type, std::min(b.count(type) - a.count(type), 0));
  return a;
}

// The bound on the attacker's hand before its `check`, from the bound after.
inline Hand before_check(const Board& board, Move check, Hand bound) {
  if (check.is_drop()) {
    if (bound.count(check.dropped()) < count_in_set(check.dropped())) bound.add(check.dropped());
  } else if (const Piece victim = board.at(check.to()); victim != kNoPiece) {
    if (bound.has(unpromoted(type_of(victim)))) bound.remove(unpromoted(type_of(victim)));
  }
  return bound;
}

// A disproof that rests on the defender's drop must leave it that piece.
inline Hand before_escape(const Board& board, Move evasion, Hand most) {
  if (!evasion.is_drop()) return most;
  const PieceType type = evasion.dropped();
  const int in_hands = board.hand(kBlack).count(type) + board.hand(kWhite).count(type);
  return with_count(most, type, std::min(most.count(type), in_hands - 1));
}

// Every evasion is mated given `least`. The defender must not gain a new kind to interpose.
inline Hand proof_pieces(const Board& board, Hand least) {
  const Color defender = board.side();
  const Square king = board.king(defender);
  const Bitboard checkers = board.attackers(~defender, king, board.occupied());
  if (checkers.has_several() || between(king, checkers.first()).empty()) return least;
  for (const PieceType type : kHandTypes) {
    if (board.hand(defender).has(type)) continue;
    least = with_count(least, type, board.hand(~defender).count(type));
  }
  return least;
}

// Every check fails given `most`. The attacker must not gain a new kind to check with.
inline Hand disproof_pieces(const Board& board, Hand most) {
  const Color attacker = board.side();
  const Square king = board.king(~attacker);
  for (const PieceType type : kHandTypes) {
    if (board.hand(attacker).has(type)) continue;
    const Bitboard nearest = type == kKnight ? kAllSquares : king_attacks(king);
    const Bitboard squares = open_board_attacks(~attacker, type, king) & nearest;
    if (drop_squares(board, attacker, type, squares.without(board.occupied()))) {
      most = with_count(most, type, 0);
    }
  }
  return most;
}

}  // namespace yomikiri::mate
