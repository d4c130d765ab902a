#pragma once

#include "shogi/move.h"

namespace yomikiri {

// Whether the bits are those of a move that USI text could give. It may still be illegal.
constexpr bool is_well_formed(Move move) {
  if (move.to() >= kSquareCount) return false;
  if (!move.is_drop()) return move.from() < kSquareCount && move.from() != move.to();
  return !move.is_promotion() && move.dropped() >= kPawn && move.dropped() <= kGold;
}

}  // namespace yomikiri
