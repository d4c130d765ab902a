// What the trainer learns from: a few successive positions of a game, each with its target. They
// differ by a move, so most of the first layer's work is shared among them.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "shogi/text/packed_board.h"
#include "train/data/shard.h"

namespace yomikiri::train {

inline float logistic(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

struct Run {
  static constexpr int kMaxLength = 16;
  static constexpr std::uint16_t kCertainWin = 0xFFFE;
  static constexpr std::uint16_t kNoTarget = 0xFFFF;  // The position is only passed through

  PackedBoard start{};
  std::array<std::uint16_t, kMaxLength>
      targets{};  // The side to move's chance, from 0 to kCertainWin
  std::array<Move, kMaxLength> moves{};
  Move last{};  // Before `start`, if it is known
  std::uint8_t length = 0;
  std::uint8_t target_count = 0;
};

struct TargetRecipe {
  // A position's worth is its own score, blended with this share of the next position's worth. That
  // lets a shallow search learn from what the game went on to find.
  double lookahead = 0.88;
  // The share of the game's result in the target.
  double result_weight = 0.05;
};

// The chance of the side to move at each ply. A game that is not `whole` has no plies to look ahead
// to.
std::vector<float> targets_of(const ScoredGame& game, const TargetRecipe& recipe, bool whole);

// Positions in check, before a capture or with a mate score get no target: search settles those.
void append_runs(const ScoredGame& game, const TargetRecipe& recipe, bool whole,
                 std::vector<Run>& runs);

}  // namespace yomikiri::train
