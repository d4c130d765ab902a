// Which squares each side attacks, how often, and with how cheap a piece. Pins are ignored.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "shogi/board.h"

namespace yomikiri {

// The cheapest of one side's pieces that attack a square.
enum class Attacker : std::uint8_t { kNone, kKing, kMajor, kGeneral, kLanceOrKnight, kPawn };

// One side's hold on a square, in four bits.
struct Control {
  static constexpr int kCount = 16;

  Attacker cheapest() const { return static_cast<Attacker>(bits & 7); }
  bool any() const { return bits != 0; }
  int pieces() const { return (bits > 1 ? 1 : 0) + (bits >> 3); }  // 0, 1 or 2, without the king

  int bits;
};

// Eight sets of squares, turned so that one byte tells which of them hold a square.
class SquareBytes {
 public:
  explicit SquareBytes(const std::array<Bitboard, 8>& sets) {
    for (int i = 0; i < 8; ++i) words_[i] = sets[i].words();
    transpose<1>(0x5555555555555555);
    transpose<2>(0x3333333333333333);
    transpose<4>(0x0F0F0F0F0F0F0F0F);
  }

  int operator[](Square square) const {
    return reinterpret_cast<const std::uint8_t*>(words_.data())[kPlaces[square]];
  }

 private:
  static constexpr auto kPlaces = [] {
    std::array<std::uint8_t, kSquareCount> places{};
    for (const int square : kSquares) {
      const int bit = square < Bitboard::kLowSquares ? square : square + 1;
      places[square] = bit % 8 * 16 + bit / 8;
    }
    return places;
  }();

  // One round of transposing the 8 by 8 bits at each byte of the words.
  template <int kStride>
  void transpose(std::uint64_t low_bits) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & kStride) != 0) continue;
      const WordPair swapped = ((words_[i] >> kStride) ^ words_[i + kStride]) & low_bits;
      words_[i + kStride] ^= swapped;
      words_[i] ^= swapped << kStride;
    }
  }

  std::array<WordPair, 8> words_;
};

class AttackMap {
 public:
  // A rook or a bishop, promoted or not.
  struct Major {
    Bitboard attacks;
    PieceType type;
  };

  struct Side {
    Bitboard any;   // With the king
    Bitboard once;  // These two leave the king out.
    Bitboard twice;
    Bitboard knights;  // What these pieces attack
    Bitboard pawns;
    Bitboard up_to_knights;
    Bitboard up_to_generals;
    std::array<Major, 4> major_list;
    std::size_t major_count;

    std::span<const Major> majors() const { return {major_list.data(), major_count}; }
  };

  // The board must hold no more pieces than a set has.
  explicit AttackMap(const Board& board)
      : sides_{side_of<kBlack>(board), side_of<kWhite>(board)}, controls_(control_bits()) {}

  const Side& operator[](Color color) const { return sides_[color]; }

  Control control(Color color, Square square) const {
    return {controls_[square] >> 4 * color & 15};
  }

 private:
  template <Color kColor>
  static Side side_of(const Board& board) {
    const Bitboard own = board.pieces(kColor);
    const Bitboard occupied = board.occupied();
    Side side;
    Bitboard once = side.pawns = ahead(kColor, own & board.pawns());
    Bitboard twice{};
    const auto add = [&](Bitboard attacked) {
      twice |= once & attacked;
      once |= attacked;
      return attacked;
    };
    side.knights = Bitboard{};
    for (const Square from : own& board.knights()) {
      side.knights |= add(step_attacks(kColor, kKnight, from));
    }
    for (const Square from : own& board.lances()) add(lance_attacks(kColor, from, occupied));
    side.up_to_knights = once;
    for (const Square from : own&(board.silvers() | board.golds())) {
      add(attack_tables::kSteps[board.at(from)][from]);
    }
    side.up_to_generals = once;
    std::size_t count = 0;
    const auto add_major = [&](Square from, Bitboard slides) {
      const Piece piece = board.at(from);
      side.major_list[count++] = {add(slides | attack_tables::kSteps[piece][from]), type_of(piece)};
    };
    for (const Square from : own& board.bishops()) add_major(from, bishop_attacks(from, occupied));
    for (const Square from : own& board.rooks()) add_major(from, rook_attacks(from, occupied));
    side.major_count = count;
    side.once = once;
    side.twice = twice;
    side.any = once | king_attacks(board.king(kColor));
    return side;
  }

  // The five sets are nested, and an Attacker is how many of them hold a square.
  std::array<Bitboard, 8> control_bits() const {
    std::array<Bitboard, 8> bits;
    for (const Color color : kColors) {
      const Side& side = sides_[color];
      bits[4 * color] =
          side.any ^ side.once ^ side.up_to_generals ^ side.up_to_knights ^ side.pawns;
      bits[4 * color + 1] = side.once ^ side.up_to_knights;
      bits[4 * color + 2] = side.up_to_knights;
      bits[4 * color + 3] = side.twice;
    }
    return bits;
  }

  std::array<Side, 2> sides_;
  SquareBytes controls_;
};

}  // namespace yomikiri
