// Proof and disproof numbers for a move that has not been looked into.
#pragma once

#include "mate/finding.h"
#include "mate/knobs.h"
#include "shogi/board.h"

namespace yomikiri::mate {

inline Finding guess_after_check(const Board& board, Move check) {
  const Color us = board.side();
  const Square to = check.to();
  const int guards = board.attackers(~us, to, board.occupied()).count();
  const int backers = board.attackers(us, to, board.occupied()).count() - (check.is_drop() ? 0 : 1);
  Finding guess{Cost(K(1, 2)), Cost(K(2, 2))};
  if (guards >= 2) guess.proof += K(3, 2);
  if (backers >= guards) {
    guess.disproof += K(4, 2);
  } else if (board.at(to) == kNoPiece) {
    guess.proof += K(5, 2);
  }
  return guess;
}

inline Finding guess_after_evasion(const Board& board, Move evasion) {
  const Color us = board.side();
  const Square to = evasion.to();
  if (board.at(to) != kNoPiece) return {Cost(K(6, 4)), 2};
  if (!evasion.is_drop() && evasion.from() == board.king(us)) return {Cost(K(7, 2)), 2};
  const int guards =
      board.attackers(us, to, board.occupied()).count() + (evasion.is_drop() ? 1 : 0);
  const bool holds = guards > board.attackers(~us, to, board.occupied()).count();
  return holds ? Finding{Cost(K(8, 4)), 2} : Finding{Cost(K(9, 2)), 4};
}

}  // namespace yomikiri::mate
