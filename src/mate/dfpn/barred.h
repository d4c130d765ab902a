// Positions that the attacker may not pass through, nor their boards with less in hand. A mate that
// keeps off the answer's positions is a cook, and one that cannot is only a detour.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "mate/dfpn/path.h"

namespace yomikiri::mate {

class Barred {
 public:
  Barred() = default;
  explicit Barred(std::vector<PositionKey> positions) : positions_(std::move(positions)) {
    for (const PositionKey position : positions_) {
      salt_ = mix_bits(salt_ + position.key + position.hand.bits());
    }
    for (PositionKey& position : positions_) position.key += salt_;
    std::ranges::sort(positions_, {}, &PositionKey::key);
  }

  bool empty() const { return positions_.empty(); }

  // Is added to every key, as the table's other proofs do not hold here.
  std::uint64_t salt() const { return salt_; }

  std::optional<ProofState> find(PositionKey position) const {
    auto barred = std::ranges::lower_bound(positions_, position.key, {}, &PositionKey::key);
    for (; barred != positions_.end() && barred->key == position.key; ++barred) {
      if (!barred->hand.covers(position.hand)) continue;
      ProofState state = ProofState::no_mate(barred->hand, kAnyLength);
      state.weaker_may_win = true;
      return state;
    }
    return std::nullopt;
  }

  // A proof for a richer hand than a barred one must not come to serve the barred one.
  void narrow(PositionKey position, ProofState& state) const {
    if (state.proven() && find({position.key, state.hand})) state.hand = position.hand;
  }

 private:
  std::vector<PositionKey> positions_;  // In the order of their keys
  std::uint64_t salt_ = 0;
};

}  // namespace yomikiri::mate
