#include "search/move_choice.h"

#include <algorithm>
#include <cmath>

namespace yomikiri::search {

MoveChoice::MoveChoice(const Settings& settings, int move_number)
    : levels_below_full_(kFullSkill - settings.skill_level),
      variety_(move_number <= settings.variety_plies ? from_centipawns(settings.opening_variety)
                                                     : 0),
      spread_(settings.evaluation().scale() / double{kStandardScale}) {}

int MoveChoice::max_depth() const {
  return levels_below_full_ == 0 ? kMaxDepth : 1 + (kFullSkill - levels_below_full_) / 2;
}

int MoveChoice::lines_needed() const {
  const int for_skill =
      levels_below_full_ == 0 ? 1 : 3 + levels_below_full_ * levels_below_full_ / 8;
  return std::max(for_skill, variety_ > 0 ? 5 : 1);
}

int MoveChoice::choose(std::span<const int> scores, Random& random) const {
  // Each `temperature` that a move is worse makes it e times less likely.
  const double temperature = spread_ * levels_below_full_ * (2 + levels_below_full_ * 0.9);
  const auto weight = [&](int score) {
    const int loss = scores.front() - score;
    if (is_decisive(scores.front())) return loss == 0 ? 1.0 : 0.0;
    if (loss <= variety_) return 1.0;
    return temperature > 0 ? std::exp((variety_ - loss) / temperature) : 0.0;
  };
  return lines_needed() == 1 ? 0 : static_cast<int>(random.weighted_index(scores, weight));
}

}  // namespace yomikiri::search
