// Futile interpositions (無駄合い). One is futile if the attacker can take it with check, hand it
// back, and mate no later than the defence lasts anyway. Those two plies then do not count.
#pragma once

#include <cstdint>

#include "shogi/moves/checks.h"

namespace yomikiri::mate {

// Which interpositions can be futile. Each takes in those before it, so no length grows.
enum class Futility : std::uint8_t {
  kNone,  // The strict count
  kDropsTakenByChecker,
  kDrops,
  kAll,  // Also pieces that move between
};

inline bool may_be_futile(const Board& board, Move evasion, Futility futility) {
  if (evasion.is_drop()) return futility != Futility::kNone;
  return futility == Futility::kAll && board.at(evasion.to()) == kNoPiece &&
         evasion.from() != board.king(board.side());
}

// Whether `check` may be played for free against the piece that was just interposed on `square`.
// The captor must give the check itself, so that a run of free captures closes in on the king.
inline bool is_free_capture(const Board& board, Move check, Square square, Futility futility) {
  if (check.to() != square) return false;
  const Square king = board.king(~board.side());
  const PieceType captor = type_of(landed_piece(board, check));
  if (!open_board_attacks(board.side(), captor, square).contains(king)) return false;
  return futility != Futility::kDropsTakenByChecker || between(king, check.from()).contains(square);
}

// Plays `capture`, and gives the piece to the side that lost it.
inline void play_and_hand_back(Board& board, Move capture) {
  const Color attacker = board.side();
  const Hand before = board.hand(attacker);
  Hand defenders = board.hand(~attacker);
  defenders.add(unpromoted(type_of(board.at(capture.to()))));
  board.play(capture);
  board.set_hand(attacker, before);
  board.set_hand(~attacker, defenders);
}

}  // namespace yomikiri::mate
