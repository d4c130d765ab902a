// The board as a warp holds it: a cell for each square, with walls all round.
#pragma once

#include "base/cuda/warp.h"
#include "shogi/hand.h"

namespace yomikiri::train::cuda {

using namespace gpu;

inline constexpr int kCells = 128;
inline constexpr int kFirstCell = 12;
inline constexpr int kLastCell = 100;
inline constexpr int kWall = kPieceCount;

constexpr int cell_at(int file, int rank) { return kFirstCell + 10 * file + rank; }
constexpr int file_at(int cell) { return (cell - kFirstCell) * 205 >> 11; }
constexpr int rank_at(int cell) { return cell - kFirstCell - 10 * file_at(cell); }
constexpr int turned_for(int side, int cell) {
  return side != 0 ? kFirstCell + kLastCell - cell : cell;
}

constexpr int piece_of(int side, int type) { return side << 4 | type; }
constexpr bool is_owned_by(int side, int piece) { return piece != 0 && piece >> 4 == side; }
constexpr bool is_major(int piece) { return (piece & 7) == kBishop || (piece & 7) == kRook; }
constexpr int held(Hand hand, int type) { return hand.count(static_cast<PieceType>(type)); }

// Four straight steps, four diagonal ones and the knights' jumps. Black's forward ones are even,
// and the opposite of a direction differs in its last bit.
inline constexpr int kDirections = 12;
constexpr int step_of(int direction) {
  constexpr int kSteps[kDirections] = {-1, 1, -10, 10, -11, 11, 9, -9, -12, 12, 8, -8};
  return kSteps[direction];
}

// A move is its destination, its origin from bit 7 up, and this. A drop comes from its type.
inline constexpr int kPromotes = 1 << 14;
inline constexpr int kMoveBits = (1 << 15) - 1;
constexpr int move_of(int from, int to) { return from << 7 | to; }
constexpr int to_of(int move) { return move & 127; }
constexpr int from_of(int move) { return move >> 7 & 127; }
constexpr bool is_drop(int move) { return from_of(move) < kKing; }
constexpr int landed(int mover, int move) { return mover + (move >> 14 << 3); }

// How a piece moves.
struct Reach {
  static constexpr int kSlideShift = 12;
  static constexpr int kMarkShift = 20;

  // Directions in which it reaches a neighbour; those in which it slides; and the bit of a Hold
  // that names it, less four.
  Word bits;

  constexpr bool touches(int direction) const { return (bits >> direction & 1) != 0; }
  constexpr bool slides(int direction) const {
    return direction < 8 && (bits >> (kSlideShift + direction) & 1) != 0;
  }
  constexpr Word slide_directions() const { return bits >> kSlideShift & 255; }
  constexpr Word mark() const { return bits >> kMarkShift << 4; }
};

// Small enough for each warp to have a copy.
struct Rules {
  Reach reach[kWall + 1];  // By piece
  std::int16_t capture_values[16];
  std::int8_t steps[kDirections];
};

// A position on its way to the device.
struct Position {
  Hand hands[2];
  Piece squares[kSquareCount];
  Color side;
};

// Squares as one side's inputs number them; see eval/view.h.
struct Viewer {
  int side;
  bool mirrored;

  constexpr Viewer(int viewer, int king)
      : side(viewer), mirrored(file_at(turned_for(viewer, king)) > 4) {}

  constexpr int file(int cell) const {
    const int seen = file_at(turned_for(side, cell));
    return mirrored ? 8 - seen : seen;
  }
  constexpr int rank(int cell) const { return rank_at(turned_for(side, cell)); }
  constexpr int square(int cell) const { return 9 * file(cell) + rank(cell); }
};

}  // namespace yomikiri::train::cuda
