#pragma once

#include <algorithm>

#include "base/random.h"
#include "match/results/statistics.h"

namespace yomikiri::test {

// Pairs with a mean score of exactly that Elo. Their two games are correlated: some openings are
// won by the same colour both times, whoever plays it.
class SimulatedPairs {
 public:
  // Both shares shrink where the gap leaves no room for them.
  SimulatedPairs(double elo, std::uint64_t seed, double lopsided = 0.2, double draw = 0.05)
      : random_(seed) {
    const double score = match::score_of_elo(elo);
    const double room = std::min(score, 1 - score);
    lopsided_ = std::min(lopsided, room);
    draw_ = std::min(draw, room);
    win_ = (score - lopsided_ / 2) / (1 - lopsided_) - draw_ / 2;
  }

  int next() { return random_.fraction() < lopsided_ ? 2 : game() + game(); }

 private:
  int game() {
    const double luck = random_.fraction();
    return luck < win_ ? 2 : luck < win_ + draw_ ? 1 : 0;
  }

  Random random_;
  double lopsided_;
  double draw_;
  double win_;
};

}  // namespace yomikiri::test
