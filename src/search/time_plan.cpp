#include "search/time_plan.h"

#include <algorithm>

namespace yomikiri::search {

TimePlan plan_time(const Clock& clock, Color side, int move_number, const Settings& settings) {
  const auto main_time = static_cast<double>(clock.time[side]);
  const auto increment = static_cast<double>(std::max<std::int64_t>(clock.increment[side], 0));
  const auto byoyomi = static_cast<double>(std::max<std::int64_t>(clock.byoyomi, 0));
  const double available = std::max(main_time + increment + byoyomi, 0.0);

  // Even with no delay set, waking up and answering take a moment. A delay that is too long for the
  // clock must leave some time to think.
  const double slack = std::min(2 + available / 100, 20.0);
  const double delay = std::max(settings.network_delay_ms, settings.network_delay2_ms);
  const double safe = available - std::min(delay + slack, available / 2);
  if (byoyomi > 0 && main_time < byoyomi / 2) return {safe, safe, true};

  // Each move gets what comes back after it, and a share of the rest.
  const double refund = increment + byoyomi;
  const double income = std::max(refund - settings.network_delay_ms, refund / 2);
  const double savings = std::max(safe - refund, 0.0);
  const double moves_left = std::max(44 - move_number / 4.0, refund > 0 ? 18.0 : 32.0);
  double usual = (income + savings / moves_left) * settings.slow_mover / 100;
  if (settings.ponder_enabled) usual *= 1.25;
  const double most = std::min({4 * usual, income + savings / 4, safe});
  return {std::min(usual, most), most, false};
}

double time_factor(const Stability& stability) {
  const double doubt = 1 + 0.6 * std::min(stability.best_move_changes, 2.5);
  const double trouble = std::clamp(1 + stability.score_drop / 250.0, 0.85, 1.6);
  const double rivalry = 1.65 - stability.best_move_share;
  // An iteration that starts just in time runs well past it.
  constexpr double kOverrun = 1.4;
  return doubt * trouble * rivalry / kOverrun;
}

}  // namespace yomikiri::search
