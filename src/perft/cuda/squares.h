// A set of squares for 32-bit registers: three words of three ranks each, so that a promotion zone
// is one word. A square is named by its bit.
#pragma once

#include "base/cuda/portable.h"
#include "shogi/types.h"

namespace yomikiri::perft::cuda {

using namespace gpu;

inline constexpr int kNoBit = 96;  // Of a drop's origin, or a missing king
inline constexpr int kBits = 97;
inline constexpr Word kThreeRanks = (1U << 27) - 1;
inline constexpr Word kFirstFile = 1U | 1U << 9 | 1U << 18;

constexpr int bit_of(Square square) {
  const int rank = rank_of(square);
  return square == kNoSquare ? kNoBit : 32 * (rank / 3) + 9 * (rank % 3) + file_of(square);
}

struct Squares {
  Word top;
  Word middle;
  Word bottom;

  YOMIKIRI_PORTABLE static Squares thrice(Word word) { return {word, word, word}; }
  YOMIKIRI_PORTABLE static Squares all() { return thrice(kThreeRanks); }
  YOMIKIRI_PORTABLE static Squares only(int bit) {
    const Word one = 1U << (bit & 31);
    return {bit >> 5 == 0 ? one : 0, bit >> 5 == 1 ? one : 0, bit >> 5 == 2 ? one : 0};
  }

  YOMIKIRI_PORTABLE Word folded() const { return top | middle | bottom; }
  YOMIKIRI_PORTABLE explicit operator bool() const { return folded() != 0; }
  YOMIKIRI_PORTABLE bool intersects(Squares other) const { return (*this & other).folded() != 0; }
  YOMIKIRI_PORTABLE int count() const {
    return bit_count(top) + bit_count(middle) + bit_count(bottom);
  }

  // Takes a square out.
  YOMIKIRI_PORTABLE int pop() {
    const Word word = bottom != 0 ? bottom : middle != 0 ? middle : top;
    const int bit = highest_bit(word) + (bottom != 0 ? 64 : middle != 0 ? 32 : 0);
    *this = *this ^ only(bit);
    return bit;
  }

  YOMIKIRI_PORTABLE Squares operator&(Squares other) const {
    return {top & other.top, middle & other.middle, bottom & other.bottom};
  }
  YOMIKIRI_PORTABLE Squares operator|(Squares other) const {
    return {top | other.top, middle | other.middle, bottom | other.bottom};
  }
  YOMIKIRI_PORTABLE Squares operator^(Squares other) const {
    return {top ^ other.top, middle ^ other.middle, bottom ^ other.bottom};
  }
  YOMIKIRI_PORTABLE Squares without(Squares other) const {
    return {top & ~other.top, middle & ~other.middle, bottom & ~other.bottom};
  }

  // Every square one step on. What leaves the board is lost.
  YOMIKIRI_PORTABLE Squares ahead(Color color) const {
    return all() & (color == kBlack
                        ? Squares{top >> 9 | middle << 18, middle >> 9 | bottom << 18, bottom >> 9}
                        : Squares{top << 9, middle << 9 | top >> 18, bottom << 9 | middle >> 18});
  }
  YOMIKIRI_PORTABLE Squares rightward() const {
    const Squares kept = without(thrice(kFirstFile));
    return {kept.top >> 1, kept.middle >> 1, kept.bottom >> 1};
  }
  YOMIKIRI_PORTABLE Squares leftward() const {
    const Squares kept = without(thrice(kFirstFile << 8));
    return {kept.top << 1, kept.middle << 1, kept.bottom << 1};
  }
};

YOMIKIRI_PORTABLE Squares zone_of(Color color) {
  return color == kBlack ? Squares{kThreeRanks, 0, 0} : Squares{0, 0, kThreeRanks};
}

// Where a piece of this type would still have a move.
YOMIKIRI_PORTABLE Squares live_squares(Color color, PieceType type) {
  const int dead = 9 * dead_rank_count(type);
  return color == kBlack ? Squares{kThreeRanks << dead & kThreeRanks, kThreeRanks, kThreeRanks}
                         : Squares{kThreeRanks, kThreeRanks, kThreeRanks >> dead};
}

}  // namespace yomikiri::perft::cuda
