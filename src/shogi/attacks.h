// The squares that pieces attack.
//
// Sliders look up one line at a time. A rank or a diagonal has one square on each file, and only
// files 2 to 8 can block; one multiplication gathers those seven bits into the index of a table
// that says which files are reached. The tables fit the first-level cache and need no PEXT.
#pragma once

#include <array>
#include <cstdint>

#include "shogi/bitboard.h"
#include "shogi/types.h"

namespace yomikiri {
namespace attack_tables {

template <typename T>
using BySquare = std::array<T, kSquareCount + 1>;

enum Axis : std::uint8_t { kRank, kDiagonal, kAntidiagonal, kFile };

struct Line {
  Bitboard squares;
  std::uint64_t blockers;  // The squares that can block, as bits of the word that is gathered
  std::uint64_t gatherer;
};

struct Lines {
  std::array<Line, 4> along;
  std::uint16_t file_row;  // Where this square's rows start in kReach
  std::uint16_t rank_row;
};

// For a piece on each file, then on each rank: the whole files or ranks reached, by blockers.
extern const std::array<Bitboard, 18 * 128> kReach;
extern const BySquare<Lines> kLines;
extern const std::array<BySquare<Bitboard>, kPieceCount> kSteps;
extern const std::array<BySquare<Bitboard>, kPieceCount> kOpenBoard;
extern const BySquare<BySquare<Bitboard>> kBetween;
extern const BySquare<BySquare<Axis>> kAxis;

inline Bitboard slide(const Line& line, int row, std::uint64_t occupied) {
  return kReach[row + (((occupied & line.blockers) * line.gatherer) >> 57)] & line.squares;
}

inline Bitboard across_files(Axis axis, Square from, Bitboard occupied) {
  const std::uint64_t files_2_to_8 = occupied.low() >> 9 | occupied.high() << 54;
  return slide(kLines[from].along[axis], kLines[from].file_row, files_2_to_8);
}

inline Bitboard along_file(Square from, Bitboard occupied) {
  const std::uint64_t word = from < Bitboard::kLowSquares ? occupied.low() : occupied.high();
  return slide(kLines[from].along[kFile], kLines[from].rank_row, word);
}

}  // namespace attack_tables

// The one-step moves of a piece: all the moves of a gold, none of a rook, four of a dragon.
inline Bitboard step_attacks(Color color, PieceType type, Square from) {
  return attack_tables::kSteps[make_piece(color, type)][from];
}
inline Bitboard king_attacks(Square from) { return step_attacks(kBlack, kKing, from); }

// What a piece would attack on an empty board.
inline Bitboard open_board_attacks(Color color, PieceType type, Square from) {
  return attack_tables::kOpenBoard[make_piece(color, type)][from];
}

inline Bitboard lance_attacks(Color color, Square from, Bitboard occupied) {
  return attack_tables::along_file(from, occupied) & open_board_attacks(color, kLance, from);
}

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  using namespace attack_tables;
  return across_files(kDiagonal, from, occupied) | across_files(kAntidiagonal, from, occupied);
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  using namespace attack_tables;
  return across_files(kRank, from, occupied) | along_file(from, occupied);
}

inline Bitboard attacks(Color color, PieceType type, Square from, Bitboard occupied) {
  switch (type) {
    case kLance:
      return lance_attacks(color, from, occupied);
    case kBishop:
    case kHorse:
      return bishop_attacks(from, occupied) | step_attacks(color, type, from);
    case kRook:
    case kDragon:
      return rook_attacks(from, occupied) | step_attacks(color, type, from);
    default:
      return step_attacks(color, type, from);
  }
}

// The squares strictly between two on a line; empty if they share no line.
inline Bitboard between(Square a, Square b) { return attack_tables::kBetween[a][b]; }

// The whole line through two squares, which must share one.
inline Bitboard line_through(Square a, Square b) {
  return attack_tables::kLines[a].along[attack_tables::kAxis[a][b]].squares;
}

}  // namespace yomikiri
