#include "search/move_choice.h"

namespace yomikiri::search {

MoveChoice::MoveChoice(const Settings& settings, int move_number)
    : variety_(move_number <= settings.variety_plies ? from_centipawns(settings.opening_variety)
                                                     : 0) {}

int MoveChoice::choose(std::span<const int> scores, Random& random) const {
  if (variety_ <= 0) return 0;
  const int least = scores.front() - (is_decisive(scores.front()) ? 0 : variety_);
  return static_cast<int>(
      random.weighted_index(scores, [&](int score) { return score >= least ? 1.0 : 0.0; }));
}

}  // namespace yomikiri::search
