#include "review/chances.h"

#include <algorithm>

#include "review/analyst.h"
#include "review/chance_positions.h"

namespace yomikiri::review {

// Least squares for: log-odds = centipawns / scale.
double fit_chance_scale(Analyst& analyst, const Effort& mean) {
  constexpr double kRoundTo = 10;
  analyst.new_game();
  double squares = 0;
  double products = 0;
  for (const auto& [sfen, log_odds] : kChancePositions) {
    const Value value =
        analyst.search(Game(parse_setup(sfen)), {analyst.glance(mean)}).front().value;
    if (std::abs(value.centipawns) == kMaxCentipawns) continue;
    squares += value.centipawns * value.centipawns;
    products += value.centipawns * log_odds;
  }
  if (products <= 0) return kBuiltInChanceScale;  // Its scores say nothing.
  return std::clamp(kRoundTo * std::round(squares / products / kRoundTo), kMinChanceScale,
                    kMaxChanceScale);
}

}  // namespace yomikiri::review
