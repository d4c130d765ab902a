// What one thread has learned about moves and about the evaluation's errors.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/parameters.h"
#include "shogi/moves/checks.h"

namespace yomikiri::search {

// A running score within plus and minus kLimit, in which recent results count the most.
template <int kLimit>
struct Tally {
  std::int16_t value;

  void add(int bonus) {
    bonus = std::clamp(bonus, -kLimit, kLimit);
    value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / kLimit);
  }
};

// An arrival is a kind of piece reaching a square. A dropped piece is a kind of its own, and the
// promoted pawn, lance, knight and silver are one kind.
inline constexpr int kArrivalKinds = 18;
inline constexpr int kArrivals = 2 * kArrivalKinds * kSquareCount;

constexpr int arrival(Piece landed, bool is_drop, Square to) {
  constexpr std::array<std::uint8_t, 16> kKinds = {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 9, 10};
  const int kind = kKinds[type_of(landed)] + (is_drop ? 11 : 0);
  return (color_of(landed) * kArrivalKinds + kind) * kSquareCount + to;
}
inline int arrival(const Board& board, Move move) {
  return arrival(landed_piece(board, move), move.is_drop(), move.to());
}

// How each arrival has fared some plies after one earlier move.
using Continuation = std::array<Tally<30000>, kArrivals>;

// The parts of a position by which the evaluation's errors are remembered: pawns, guards, hands
// and kings, and the last moves.
inline constexpr int kFeatureCount = 4;
using FeatureKeys = std::array<std::uint16_t, kFeatureCount>;

// All zero bytes when new.
struct Histories {
  static constexpr int kCorrectionSize = 1 << 14;

  std::array<std::array<Tally<7200>, 1 << 16>, 2> quiet;            // By side and move
  std::array<std::array<Tally<10700>, 16>, kArrivals> capture;      // Then by victim
  std::array<std::array<Continuation, kArrivals>, 2> continuation;  // By capture or not
  Continuation no_continuation;                                     // Stays zero
  std::array<std::array<std::array<Tally<1024>, kCorrectionSize>, kFeatureCount>, 2> errors;

  auto& of_quiet(Color side, Move move) { return quiet[side][move.bits()]; }
  auto& of_capture(const Board& board, Move move) {
    return capture[arrival(board, move)][type_of(board.at(move.to()))];
  }

  // What to add to a static evaluation.
  int correction(const Parameters& p, Color side, const FeatureKeys& keys) const {
    int sum = 0;
    for (int i = 0; i < kFeatureCount; ++i) sum += errors[side][i][keys[i] % kCorrectionSize].value;
    return sum * p.correction_weight / 1024;
  }

  // A search of this depth found the corrected evaluation to be `error` too low.
  void learn_error(Color side, const FeatureKeys& keys, int error, int depth) {
    const int bonus = std::clamp(error * depth / 8, -256, 256);
    for (int i = 0; i < kFeatureCount; ++i) errors[side][i][keys[i] % kCorrectionSize].add(bonus);
  }
};

// For the best move of a node, and against those tried before it.
constexpr int history_bonus(const Parameters& p, int depth) {
  return std::min(p.bonus_per_depth * (2 * depth - 1) / 2, p.bonus_max);
}
constexpr int history_malus(const Parameters& p, int depth) {
  return std::min(p.malus_per_depth * (4 * depth - 1) / 4, p.malus_max);
}

}  // namespace yomikiri::search
