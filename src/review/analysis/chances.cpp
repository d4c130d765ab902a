#include "review/analysis/chances.h"

#include <algorithm>

#include "review/analysis/analyst.h"
#include "review/analysis/chance_positions.h"

namespace yomikiri::review {

// The ratio of the spreads. A regression either way would be biased, as both sides are noisy.
double fit_chance_scale(Analyst& analyst, const Effort& mean) {
  constexpr double kRoundTo = 10;
  analyst.new_game();
  double squares = 0;
  double odds_squares = 0;
  double products = 0;
  for (const auto& [sfen, log_odds] : kChancePositions) {
    const Value value =
        analyst.search(Game(parse_setup(sfen)), {analyst.glance(mean)}).front().value;
    if (std::abs(value.centipawns) == kMaxCentipawns) continue;
    squares += value.centipawns * value.centipawns;
    odds_squares += log_odds * log_odds;
    products += value.centipawns * log_odds;
  }
  if (products <= 0) return kBuiltInChanceScale;  // Its scores say nothing.
  return std::clamp(kRoundTo * std::round(std::sqrt(squares / odds_squares) / kRoundTo),
                    kMinChanceScale, kMaxChanceScale);
}

double chance_scale_of(Analyst& analyst, const Effort& mean) {
  return analyst.has_built_in_network() ? kBuiltInChanceScale
                                        : fit_chance_scale(analyst, mean.or_default());
}

}  // namespace yomikiri::review
