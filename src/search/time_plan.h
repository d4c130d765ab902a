// How long to think about a move.
#pragma once

#include <cstdint>

#include "search/parameters.h"
#include "search/settings.h"

namespace yomikiri::search {

// In milliseconds.
struct TimePlan {
  double usual = 0;       // Scaled by time_factor(), and looked at between iterations
  double most = 0;        // The search is broken off here
  bool use_most = false;  // Time that is saved would be lost, as in byoyomi
};

TimePlan plan_time(const Clock& clock, Color side, int move_number, const Settings& settings,
                   const Parameters& p = {});

// How an iteration went.
struct Iteration {
  double rivals_share = 0;  // Of all nodes so far, those spent on other moves than the best
  bool has_new_move = false;
  double fall = 0;  // Of the score, in volatilities
  bool is_forced = false;
};

// The share of the usual time after which no further iteration is begun.
double time_factor(const Iteration& iteration, const Parameters& p = {});

}  // namespace yomikiri::search
