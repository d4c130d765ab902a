#include "shogi/attacks.h"

namespace yomikiri::attack_tables {
namespace {

using Bits = unsigned __int128;

struct Direction {
  int file;
  int rank;
};

// Clockwise from straight ahead as Black sees it, then the knight's two jumps.
constexpr Direction kDirections[] = {{0, -1}, {-1, -1}, {-1, 0}, {-1, 1},  {0, 1},
                                     {1, 1},  {1, 0},   {1, -1}, {-1, -2}, {1, -2}};
constexpr Direction kAxisDirections[] = {{1, 0}, {1, 1}, {1, -1}, {0, 1}};

// Sets of directions, one bit for each of kDirections.
constexpr int kForward = 0b1;
constexpr int kStraight = 0b01010101;
constexpr int kSlanted = 0b10101010;
constexpr int kGoldSteps = kStraight | 0b10000010;
constexpr int kJumps = 0b1100000000;
constexpr int kStepDirections[kPieceTypeCount] = {0,
                                                  kForward,
                                                  0,
                                                  kJumps,
                                                  kSlanted | kForward,
                                                  0,
                                                  0,
                                                  kGoldSteps,
                                                  kStraight | kSlanted,
                                                  kGoldSteps,
                                                  kGoldSteps,
                                                  kGoldSteps,
                                                  kGoldSteps,
                                                  kStraight,
                                                  kSlanted};

constexpr int slide_directions(PieceType type) {
  if (type == kLance) return kForward;
  return unpromoted(type) == kBishop ? kSlanted : unpromoted(type) == kRook ? kStraight : 0;
}

constexpr Bits bit(int square) { return Bits{1} << square; }

constexpr Bits ray(Square from, Direction step, int sign, int length) {
  Bits squares = 0;
  for (int distance = 1; distance <= length; ++distance) {
    const int file = from / 9 + sign * distance * step.file;
    const int rank = from % 9 + sign * distance * step.rank;
    if (!is_on_board(file, rank)) break;
    squares |= bit(file * 9 + rank);
  }
  return squares;
}

constexpr Bits rays(Color color, Square from, int directions, int length) {
  Bits squares = 0;
  for (int index = 0; directions != 0; ++index, directions >>= 1) {
    if (directions & 1) squares |= ray(from, kDirections[index], color == kBlack ? 1 : -1, length);
  }
  return squares;
}

constexpr auto make_piece_table(bool with_slides) {
  std::array<BySquare<Bitboard>, kPieceCount> table{};
  for (const Color color : kColors) {
    for (int index = kPawn; index < kPieceTypeCount; ++index) {
      const auto type = static_cast<PieceType>(index);
      const int slides = with_slides ? slide_directions(type) : 0;
      for (const Square from : kSquares) {
        table[make_piece(color, type)][from] = Bitboard::from_bits(
            rays(color, from, kStepDirections[type], 1) | rays(color, from, slides, 8));
      }
    }
  }
  return table;
}

constexpr auto make_reach() {
  Bits rank_a = 0;
  for (int file = 0; file < 9; ++file) rank_a |= bit(file * 9);
  std::array<Bitboard, 18 * 128> table{};
  for (int origin = 0; origin < 9; ++origin) {
    for (int blockers = 0; blockers < 128; ++blockers) {
      Bits files = 0;
      Bits ranks = 0;
      for (const int step : {-1, 1}) {
        for (int at = origin + step; at >= 0 && at < 9; at += step) {
          files |= Bits{511} << (at * 9);
          ranks |= rank_a << at;
          if ((blockers << 1 >> at) & 1) break;
        }
      }
      table[origin * 128 + blockers] = Bitboard::from_bits(files);
      table[(9 + origin) * 128 + blockers] = Bitboard::from_bits(ranks);
    }
  }
  return table;
}

constexpr Line make_line(Square from, Axis axis) {
  const Direction step = kAxisDirections[axis];
  const Bits squares = ray(from, step, 1, 8) | bit(from) | ray(from, step, -1, 8);
  Line line{Bitboard::from_bits(squares), 0, 0};
  if (axis == kFile) {
    const int rank_b = file_of(from) % 7 * 9 + 1;
    line.blockers = std::uint64_t{127} << rank_b;
    line.gatherer = std::uint64_t{1} << (57 - rank_b);
    return line;
  }
  for (int position = 0; position < 63; ++position) {
    if ((squares & bit(position + 9)) == 0) continue;
    // The bits are at least eight apart, so the partial products never meet and nothing carries.
    line.blockers |= std::uint64_t{1} << position;
    line.gatherer |= std::uint64_t{1} << (57 + position / 9 - position);
  }
  return line;
}

constexpr auto make_lines() {
  BySquare<Lines> table{};
  for (const Square from : kSquares) {
    for (const Axis axis : {kRank, kDiagonal, kAntidiagonal, kFile}) {
      table[from].along[axis] = make_line(from, axis);
    }
    table[from].file_row = static_cast<std::uint16_t>(file_of(from) * 128);
    table[from].rank_row = static_cast<std::uint16_t>((9 + rank_of(from)) * 128);
  }
  return table;
}

// Calls visit(a, b, axis, squares between) for every two squares on a line.
template <typename Visit>
constexpr void for_each_aligned_pair(Visit visit) {
  for (const Square a : kSquares) {
    for (const Axis axis : {kRank, kDiagonal, kAntidiagonal, kFile}) {
      const Direction step = kAxisDirections[axis];
      Bits passed = 0;
      for (int file = file_of(a) + step.file, rank = rank_of(a) + step.rank;
           is_on_board(file, rank); file += step.file, rank += step.rank) {
        const Square b = square_at(file, rank);
        visit(a, b, axis, passed);
        visit(b, a, axis, passed);
        passed |= bit(b);
      }
    }
  }
}

constexpr auto make_between() {
  BySquare<BySquare<Bitboard>> table{};
  for_each_aligned_pair(
      [&](Square a, Square b, Axis, Bits passed) { table[a][b] = Bitboard::from_bits(passed); });
  return table;
}

constexpr auto make_axes() {
  BySquare<BySquare<Axis>> table{};
  for_each_aligned_pair([&](Square a, Square b, Axis axis, Bits) { table[a][b] = axis; });
  return table;
}

}  // namespace

constinit const std::array<Bitboard, 18 * 128> kReach = make_reach();
constinit const BySquare<Lines> kLines = make_lines();
constinit const std::array<BySquare<Bitboard>, kPieceCount> kSteps = make_piece_table(false);
constinit const std::array<BySquare<Bitboard>, kPieceCount> kOpenBoard = make_piece_table(true);
constinit const BySquare<BySquare<Bitboard>> kBetween = make_between();
constinit const BySquare<BySquare<Axis>> kAxis = make_axes();

}  // namespace yomikiri::attack_tables
