// A set of squares. Files 1 to 7 take 63 bits of the low word and files 8 and 9 take 18 of the
// high word, so that no file straddles the words and steps along a file are plain shifts.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/simd/word_pair.h"
#include "shogi/types.h"

namespace yomikiri {

// `Bitboard{}` is empty; `Bitboard squares;` is left uninitialised.
class Bitboard {
 public:
  static constexpr int kLowSquares = 63;
  static constexpr std::uint64_t kLowMask = (std::uint64_t{1} << kLowSquares) - 1;

  class Iterator {
   public:
    Iterator(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}
    Square operator*() const {
      return static_cast<Square>(low_ != 0 ? std::countr_zero(low_)
                                           : kLowSquares + std::countr_zero(high_));
    }
    void operator++() {
      high_ &= high_ - (low_ == 0 ? 1 : 0);
      low_ &= low_ - 1;
    }
    bool operator!=(std::nullptr_t) const { return (low_ | high_) != 0; }

   private:
    std::uint64_t low_;
    std::uint64_t high_;
  };

  Bitboard() = default;
  constexpr Bitboard(std::uint64_t low, std::uint64_t high) : words_{low, high} {}
  constexpr explicit Bitboard(WordPair words) : words_(words) {}

  // From 81 consecutive bits; for tables built at compile time.
  static constexpr Bitboard from_bits(unsigned __int128 bits) {
    return {static_cast<std::uint64_t>(bits) & kLowMask,
            static_cast<std::uint64_t>(bits >> kLowSquares)};
  }

  WordPair words() const { return words_; }
  std::uint64_t low() const { return words_[0]; }
  std::uint64_t high() const { return words_[1]; }

  bool intersects(Bitboard other) const { return share_a_bit(words_, other.words_); }
  bool empty() const { return !intersects(*this); }
  explicit operator bool() const { return !empty(); }
  bool contains(Square square) const;
  int count() const { return std::popcount(low()) + std::popcount(high()); }
  bool has_several() const { return count() > 1; }
  Square first() const { return *begin(); }
  Bitboard without(Bitboard other) const { return Bitboard(words_ & ~other.words_); }

  Iterator begin() const { return {low(), high()}; }
  static std::nullptr_t end() { return nullptr; }

  Bitboard operator&(Bitboard other) const { return Bitboard(words_ & other.words_); }
  Bitboard operator|(Bitboard other) const { return Bitboard(words_ | other.words_); }
  Bitboard operator^(Bitboard other) const { return Bitboard(words_ ^ other.words_); }
  Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
  Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
  Bitboard& operator^=(Bitboard other) { return *this = *this ^ other; }
  bool operator==(Bitboard other) const { return (*this ^ other).empty(); }

 private:
  WordPair words_;
};

template <typename Predicate>
constexpr Bitboard squares_where(Predicate is_member) {
  unsigned __int128 bits = 0;
  for (const Square square : kSquares) {
    if (is_member(square)) bits |= static_cast<unsigned __int128>(1) << square;
  }
  return Bitboard::from_bits(bits);
}

inline constexpr Bitboard kAllSquares = squares_where([](Square) { return true; });

inline constexpr std::array<Bitboard, kSquareCount + 1> kSingleSquares = [] {
  std::array<Bitboard, kSquareCount + 1> sets{};
  for (const Square square : kSquares) {
    sets[square] = Bitboard::from_bits(static_cast<unsigned __int128>(1) << square);
  }
  return sets;
}();

inline constexpr auto kFarRanks = [] {
  std::array<std::array<Bitboard, 5>, 2> sets{};
  for (const Color color : kColors) {
    for (int ranks = 0; ranks < 5; ++ranks) {
      sets[color][ranks] = squares_where([=](Square s) { return relative_rank(color, s) < ranks; });
    }
  }
  return sets;
}();

// The set of one square; empty for kNoSquare.
inline Bitboard only(Square square) { return kSingleSquares[square]; }
inline bool Bitboard::contains(Square square) const { return intersects(only(square)); }

// The `count` ranks (up to 4) farthest from `color`'s camp.
inline Bitboard far_ranks(Color color, int count) { return kFarRanks[color][count]; }
inline Bitboard promotion_zone(Color color) { return far_ranks(color, 3); }

// Every square one step forward; none of them may be on the last rank.
inline Bitboard ahead(Color color, Bitboard squares) {
  return Bitboard(color == kBlack ? squares.words() >> 1 : squares.words() << 1);
}

// The whole of every file that has none of `pawns`, of which a file has at most one.
inline Bitboard files_without(Bitboard pawns) {
  // A pawn borrows its file's top bit; the top bits that are left then fill their files.
  const WordPair top = far_ranks(kWhite, 1).words();
  const WordPair unborrowed = (top - pawns.words()) & top;
  return Bitboard((unborrowed - (unborrowed >> 8)) | unborrowed);
}

}  // namespace yomikiri
