// What one thread has learned about moves and about the evaluation's errors.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/parameters.h"
#include "shogi/moves/checks.h"

namespace yomikiri::search {

// A running score within plus and minus kLimit. History gravity makes recent results count most.
template <int kLimit>
struct HistoryEntry {
  std::int16_t value;

  void add(int bonus) {
    bonus = std::clamp(bonus, -kLimit, kLimit);
    value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / kLimit);
  }
};

// A piece-to index stands for a kind of piece reaching a square. A dropped piece is a kind of its
// own, and the promoted pawn, lance, knight and silver are one kind.
inline constexpr int kPieceKinds = 18;
inline constexpr int kPieceToCount = 2 * kPieceKinds * kSquareCount;

constexpr int piece_to_index(Piece landed, bool is_drop, Square to) {
  constexpr std::array<std::uint8_t, 16> kKinds = {0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 8, 8, 9, 10};
  const int kind = kKinds[type_of(landed)] + (is_drop ? 11 : 0);
  return (color_of(landed) * kPieceKinds + kind) * kSquareCount + to;
}
inline int piece_to_index(const Board& board, Move move) {
  return piece_to_index(landed_piece(board, move), move.is_drop(), move.to());
}

// ContinuationHistory history: how each piece-to has fared some plies after one earlier move.
using ContinuationHistory = std::array<HistoryEntry<30000>, kPieceToCount>;

// Correction history remembers the evaluation's error by these parts of a position: pawns; kings,
// golds and silvers; hands and kings; and the last moves.
inline constexpr int kFeatureCount = 4;
using FeatureKeys = std::array<std::uint16_t, kFeatureCount>;

// All zero bytes when new.
struct Histories {
  static constexpr int kCorrectionSize = 1 << 14;

  std::array<std::array<HistoryEntry<7200>, 1 << 16>, 2> quiet;                // By side and move
  std::array<std::array<HistoryEntry<10700>, 16>, kPieceToCount> capture;      // Then by victim
  std::array<std::array<ContinuationHistory, kPieceToCount>, 2> continuation;  // By capture or not
  ContinuationHistory no_continuation;                                         // Stays zero
  std::array<std::array<std::array<HistoryEntry<1024>, kCorrectionSize>, kFeatureCount>, 2>
      corrections;

  auto& of_quiet(Color side, Move move) { return quiet[side][move.bits()]; }
  auto& of_capture(const Board& board, Move move) {
    return capture[piece_to_index(board, move)][type_of(board.at(move.to()))];
  }

  // What to add to a static evaluation.
  int correction(const Parameters& p, Color side, const FeatureKeys& keys) const {
    int sum = 0;
    for (int i = 0; i < kFeatureCount; ++i)
      sum += corrections[side][i][keys[i] % kCorrectionSize].value;
    return sum * p.correction_weight / 1024;
  }

  // A search of this depth found the corrected evaluation to be `error` too low.
  void update_correction(Color side, const FeatureKeys& keys, int error, int depth) {
    const int bonus = std::clamp(error * depth / 8, -256, 256);
    for (int i = 0; i < kFeatureCount; ++i)
      corrections[side][i][keys[i] % kCorrectionSize].add(bonus);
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
