// The exact test of whether a check mates, for the few checks that the quick tests leave open.
#pragma once

#include <cstdint>

#include "shogi/board.h"

namespace yomikiri::perft {

struct Defence {
  // kFragile ones may turn on any change to the board or the hand.
  enum Kind : std::uint8_t { kNone, kFragileNone, kFragileInterposition, kFirm };

  Kind kind;
  // A firm defence would still be there had the defender first moved a piece other than the
  // king, unless that piece left one of the first squares or landed on one of the second.
  Bitboard on_leaving;
  Bitboard on_landing;
  // With none, a dropped piece makes one only by landing as above or by attacking one of these.
  Bitboard answers{};

  bool mated() const { return kind == kNone || kind == kFragileNone; }
};

// Whether a piece could still be dropped anywhere after one move more.
inline bool can_always_interpose(Hand hand) {
  return hand.count(kGold) + hand.count(kSilver) + hand.count(kBishop) + hand.count(kRook) >= 2;
}

// `check` is played by `attacker`, whoever's turn it is on `board`. Unless `watch`, the squares
// to leave and to land on may be left out.
Defence find_defence(const Board& board, Color attacker, Move check, bool watch);

}  // namespace yomikiri::perft
