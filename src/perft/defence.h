// The exact test of whether a check mates, for the few checks that the quick tests leave open.
#pragma once

#include <cstdint>

#include "shogi/board.h"

namespace yomikiri::perft {

struct Defence {
  enum Kind : std::uint8_t { kNone, kInterposition, kFlightOrCapture };

  Kind kind;
  // A flight or a capture would still be there had the defender first moved a piece other than the
  // king, unless that piece left one of the first squares or landed on one of the second.
  Bitboard on_leaving;
  Bitboard on_landing;
};

// `check` is played by `attacker`, whoever's turn it is on `board`.
Defence find_defence(const Board& board, Color attacker, Move check);

}  // namespace yomikiri::perft
