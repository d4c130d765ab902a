// How far one quiet move shifts the evaluation in this part of the tree. It is about ten times as
// large in a mating race as in the opening, and differs between networks, so every margin is a
// multiple of it.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "search/parameters.h"

namespace yomikiri::search {

// Histories and the terms of the odds count in these fractions of one.
inline constexpr int kUnit = 4096;

class Volatility {
 public:
  constexpr Volatility() = default;
  constexpr explicit Volatility(int mean) : mean_(mean * kPrecision) {}

  void note(const Parameters& p, int change) {
    mean_ += (std::abs(bounded(p, change)) * kPrecision - mean_) / p.volatility_memory;
  }

  // In evaluation units. The floor serves an evaluation that quiet moves do not shift.
  constexpr int times(const Parameters& p, int hundredths) const {
    return (mean_ / kPrecision + p.volatility_floor) * hundredths / 100;
  }

  // A change as a multiple of the volatility.
  constexpr int relative(const Parameters& p, int change) const {
    return bounded(p, change) * kUnit / times(p, 100);
  }

  // A lead over a bound, squeezed to between -1 and 1: errors have long tails.
  constexpr int squeezed(const Parameters& p, int lead) const {
    return lead * kUnit / (std::max(lead, -lead) + times(p, p.lead_scale));
  }

 private:
  static constexpr int kPrecision = 4096;

  constexpr int bounded(const Parameters& p, int change) const {
    const int limit = times(p, p.largest_change);
    return std::clamp(change, -limit, limit);
  }

  int mean_ = 0;
};

}  // namespace yomikiri::search
