// What is known about a position: a proof, a disproof, or how far each seems to be.
#pragma once

#include <algorithm>
#include <cstdint>

#include "shogi/hand.h"

namespace yomikiri::mate {

// A proof or disproof number.
using ProofNumber = std::uint32_t;
inline constexpr ProofNumber kInfiniteNumber = 1U << 31;

// No line is followed further. The longest composed problem has 1,525 plies.
inline constexpr int kMaxPlies = 4000;
inline constexpr int kAnyLength = 30000;

// The plies of the present path to which a disproof's lines return, losing by perpetual check. It
// holds only while the path up to `deepest` is the same.
struct Loop {
  std::int16_t shallowest = kAnyLength;
  std::int16_t deepest = -1;

  bool exists() const { return deepest >= 0; }
  void join(Loop other) {
    shallowest = std::min(shallowest, other.shallowest);
    deepest = std::max(deepest, other.deepest);
  }

  // A shortest mate from the position at `ply` never returns to it.
  Loop closed_at(int ply) const {
    if (shallowest >= ply) return {};
    return {shallowest, std::min(deepest, static_cast<std::int16_t>(ply - 1))};
  }
};

struct ProofState {
  ProofNumber proof = 1;
  ProofNumber disproof = 1;
  // Proven: a mate in at most `plies`, with at least `hand` in the attacker's hand.
  // Disproven: no mate within `plies`, with at most `hand`.
  Hand hand{};
  int plies = 0;
  Loop loop{};
  // If not proven: somewhere below, the ban on pawn-drop mate or another rule may have punished
  // the attacker for having the stronger piece. Only then can it pay to decline a promotion.
  bool weaker_may_win = false;

  static ProofState mate(Hand hand, int plies) { return {0, kInfiniteNumber, hand, plies}; }
  static ProofState no_mate(Hand hand, int plies, Loop loop = {}) {
    return {kInfiniteNumber, 0, hand, plies, loop};
  }

  bool proven() const { return proof == 0; }
  bool disproven() const { return disproof == 0; }
  bool settled() const { return proven() || disproven(); }
};

}  // namespace yomikiri::mate
