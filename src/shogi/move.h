#pragma once

#include <cstdint>

#include "shogi/types.h"

namespace yomikiri {

// Bits 0-6: destination. Bits 7-13: origin, or the dropped type. Bit 14: drop. Bit 15: promotion.
// `Move{}` is no move; `Move move;` is left uninitialised, which keeps move lists cheap.
class Move {
 public:
  Move() = default;

  static constexpr Move from_bits(std::uint16_t bits) { return Move(bits); }
  static constexpr Move normal(Square from, Square to) { return Move(from << 7 | to); }
  static constexpr Move promotion(Square from, Square to) {
    return Move(kPromotionBit | from << 7 | to);
  }
  static constexpr Move drop(PieceType type, Square to) { return Move(kDropBit | type << 7 | to); }

  constexpr std::uint16_t bits() const { return bits_; }
  constexpr Square to() const { return static_cast<Square>(bits_ & 127); }
  constexpr Square from() const { return static_cast<Square>(bits_ >> 7 & 127); }
  constexpr PieceType dropped() const { return static_cast<PieceType>(bits_ >> 7 & 127); }
  constexpr bool is_drop() const { return (bits_ & kDropBit) != 0; }
  constexpr bool is_promotion() const { return (bits_ & kPromotionBit) != 0; }

  // The square that it empties: kNoSquare for a drop.
  constexpr Square vacated() const { return is_drop() ? kNoSquare : from(); }
  // What `moved` is after it.
  constexpr Piece landed(Piece moved) const {
    return static_cast<Piece>(moved | (is_promotion() ? 8 : 0));
  }

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Move&) const = default;

 private:
  static constexpr int kDropBit = 1 << 14;
  static constexpr int kPromotionBit = 1 << 15;

  constexpr explicit Move(int bits) : bits_(static_cast<std::uint16_t>(bits)) {}

  std::uint16_t bits_;
};

}  // namespace yomikiri
