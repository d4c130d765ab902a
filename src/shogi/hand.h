#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "shogi/types.h"

namespace yomikiri {

// The captured pieces of one side: a byte for pawns, a nibble for each other type. The top bit of
// each field stays clear, so that all fields can be compared in one subtraction.
class Hand {
 public:
  constexpr int count(PieceType type) const { return (bits_ >> shift(type)) & mask(type); }
  constexpr bool has(PieceType type) const { return count(type) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

  // How many different types it holds.
  constexpr int type_count() const { return std::popcount((bits_ + ~kTopBits) & kTopBits); }

  constexpr void add(PieceType type, int amount = 1) { bits_ += amount << shift(type); }
  constexpr void remove(PieceType type) {
    assert(has(type));
    bits_ -= 1U << shift(type);
  }

  // At least as many of every type.
  constexpr bool covers(Hand other) const {
    return (((bits_ | kTopBits) - other.bits_) & kTopBits) == kTopBits;
  }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr bool operator==(const Hand&) const = default;

 private:
  static constexpr std::uint32_t kTopBits = 0x80888888;

  static constexpr int shift(PieceType type) { return 4 * (kGold - type); }
  static constexpr int mask(PieceType type) { return type == kPawn ? 31 : 7; }

  std::uint32_t bits_ = 0;
};

}  // namespace yomikiri
