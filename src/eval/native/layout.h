// How the inputs of our networks are numbered; docs/network.md lists them.
#pragma once

#include "eval/kinds.h"

namespace yomikiri::native {

inline constexpr int kHandSlots = 2 * 38;
inline constexpr int kKingBands = 3;

// Files and ranks from the king. A piece beyond these counts as standing on their edge.
inline constexpr int kLeft = 4;
inline constexpr int kRight = 6;
inline constexpr int kAhead = 7;
inline constexpr int kBehind = 4;
inline constexpr int kOffsets = (kLeft + 1 + kRight) * (kAhead + 1 + kBehind);

// Where each group of inputs starts.
inline constexpr int kHandInputs = 2 * 14 * kSquareCount;
inline constexpr int kOffsetInputs = kHandInputs + kHandSlots;
inline constexpr int kBandInputs = kOffsetInputs + 2 * kPieceKinds * kOffsets;
inline constexpr int kInputCount = kBandInputs + kKingBands * kHandSlots;

// Of one side's hand, by the type held.
constexpr int first_slot(int type) {
  constexpr std::uint64_t kSlots = 0x22201E1A16120000;
  return static_cast<int>(kSlots >> 8 * type & 255);
}

// The king is in the enemy camp, in the open, or on its last two ranks.
constexpr int first_band_input(int king_rank) {
  return kBandInputs + kHandSlots * (king_rank < 3 ? 0 : king_rank < 7 ? 1 : 2);
}

struct AttackLayout {
  // Where each group starts.
  static constexpr int kThreats = 0;
  static constexpr int kThreatSquares = kThreats + 2 * kPieceKinds * 5 * 3;
  static constexpr int kTrapped = kThreatSquares + kSquareCount * 2;
  static constexpr int kHanging = kTrapped + kPieceKinds * 5;
  static constexpr int kKingZone = kHanging + 3 * 2 * 2;
  static constexpr int kChecks = kKingZone + 25 * 3 * 3 * 2;
  static constexpr int kMobility = kChecks + 9 * 4;
  static constexpr int kPins = kMobility + 4 * 16 * 2;
  static constexpr int kPawnDrops = kPins + 2 * kPieceKinds;
  static constexpr int kCount = kPawnDrops + kPieceKinds * 2;

  static constexpr int kMaxActive = 176;  // More than 40 pieces can turn on
};

}  // namespace yomikiri::native
