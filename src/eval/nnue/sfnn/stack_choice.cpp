#include "eval/nnue/sfnn/stack_choice.h"

#include <fmt/core.h>

#include <cmath>

#include "base/text.h"
#include "eval/network.h"
#include "eval/nnue/stored.h"
#include "yomikiri/error.h"

namespace yomikiri::nnue {
namespace {

constexpr double kProgressUnit = 65536;

// The log-odds of 1/8 to 7/8.
constexpr std::array<int, kProgressStacks - 1> kStackStarts = {-127527, -71999, -33477, 0,
                                                               33477,   71999,  127527};

}  // namespace

Progress Progress::from_section(std::string_view section) {
  const StoredMatrix<std::int32_t> stored{section.data(), 1};
  Progress progress{stored.at(0, 0), std::vector<std::int32_t>(kProgressWeights)};
  for (std::size_t i = 0; i < kProgressWeights; ++i) progress.weights[i] = stored.at(i + 1, 0);
  return progress;
}

Progress Progress::from_file(std::string_view content) {
  if (const std::size_t bytes = kProgressWeights * sizeof(double); content.size() != bytes) {
    throw InputError(fmt::format("its {} must have {} bytes, and has {}", kProgressName,
                                 group_digits(bytes), group_digits(content.size())));
  }
  const StoredMatrix<double> stored{content.data(), 1};
  Progress progress{0, std::vector<std::int32_t>(kProgressWeights)};
  for (std::size_t i = 0; i < kProgressWeights; ++i) {
    const double weight = std::round(stored.at(i, 0) * kProgressUnit);
    if (std::isnan(weight) || std::abs(weight) > INT32_MAX) {
      throw InputError(fmt::format("its {} is damaged at byte {}", kProgressName, 8 * i));
    }
    progress.weights[i] = static_cast<std::int32_t>(weight);
  }
  return progress;
}

int StackChoice::stack(const Board& board) {
  if (progress_.weights.empty()) {
    const auto zone = [&](Color color) { return relative_rank(color, board.king(color)) / 3; };
    return 3 * zone(board.side()) + zone(~board.side());
  }
  for (const Color view : kColors) {
    static constexpr Board kEmpty;
    const bool has_moved = board.king(view) != last_.king(view);
    if (has_moved) sums_[view] = 0;
    sum(has_moved ? kEmpty : last_, board, view);
  }
  last_ = board;
  const std::int64_t total = progress_.bias + sums_[kBlack] + sums_[kWhite];
  int reached = 0;
  for (const int start : kStackStarts) reached += total >= start ? 1 : 0;
  return reached;
}

void StackChoice::sum(const Board& old, const Board& now, Color view) {
  const std::int32_t* weights = &progress_.weights[first_input(FeatureSet::kHalfKp, now, view)];
  std::int64_t total = sums_[view];
  const auto remove = [&](int number = kAbsentPiece) { total -= weights[number]; };
  const auto add = [&](int number = kAbsentPiece) { total += weights[number]; };
  for_each_difference(FeatureSet::kHalfKp, view, old, now, remove, add);
  for_each_absent_difference(old, now, remove, add);
  sums_[view] = total;
}

}  // namespace yomikiri::nnue
