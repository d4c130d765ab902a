// Which of an SFNN's stacks evaluates a position.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "eval/nnue/features.h"

namespace yomikiri::nnue {

inline constexpr int kKingStacks = 9;
inline constexpr int kProgressStacks = 8;
inline constexpr std::size_t kProgressWeights = input_count(FeatureSet::kHalfKp);

// How far a game has come: a sum over both views' HalfKP inputs, in log-odds times 65,536.
struct Progress {
  // Both throw InputError. In progress.bin the weights are doubles, and there is no bias.
  static Progress from_section(std::string_view section);
  static Progress from_file(std::string_view content);

  std::int32_t bias = 0;
  std::vector<std::int32_t> weights;  // Empty if the kings choose the stack
};

// One thread's. It starts each sum from the last, whose position is nearly always close.
class StackChoice {
 public:
  explicit StackChoice(const Progress& progress) : progress_(progress) {}

  int stack(const Board& board);

 private:
  void sum(const Board& old, const Board& now, Color view);

  const Progress& progress_;
  Board last_;
  std::array<std::int64_t, 2> sums_{};
};

}  // namespace yomikiri::nnue
