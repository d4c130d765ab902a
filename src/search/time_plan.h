// How long to think about a move.
#pragma once

#include <cstdint>

#include "search/settings.h"

namespace yomikiri::search {

// In milliseconds.
struct TimePlan {
  double usual = 0;       // Scaled by time_factor(), and looked at between iterations
  double most = 0;        // The search is broken off here
  bool use_most = false;  // Time that is saved would be lost, as in byoyomi
};

TimePlan plan_time(const Clock& clock, Color side, int move_number, const Settings& settings);

// How an iteration went.
struct Stability {
  double best_move_changes = 0;  // Those of earlier iterations count less and less
  int score_drop = 0;            // Since the last few iterations
  double best_move_share = 0.7;  // Of all nodes
};

// Above 1 for a move that is in doubt, below for an obvious one.
double time_factor(const Stability& stability);

}  // namespace yomikiri::search
