// Improving: whether the side to move stands better than it did a move ago. It makes a fail-high
// more believable and a fail-low less so.
#pragma once

#include <algorithm>

#include "search/parameters.h"
#include "search/score.h"
#include "search/settings.h"

namespace yomikiri::search {

// The signal runs from 0 to this.
inline constexpr int kImproving = 256;

// Static evaluations of one side. A ply in check, or before the root, has kNoScore.
struct EvalTrend {
  int now;
  int two_plies_ago;
  int four_plies_ago;

  constexpr int earlier() const {
    return two_plies_ago != kNoScore ? two_plies_ago : four_plies_ago;
  }
};

constexpr int boolean_improving(EvalTrend trend) {
  if (trend.now == kNoScore) return 0;
  return trend.earlier() == kNoScore || trend.now > trend.earlier() ? kImproving : 0;
}

// Adds the latest change to what is left of `earlier_signal`, that of the ply compared with.
constexpr int dynamic_improving(const Parameters& p, EvalTrend trend, int earlier_signal) {
  if (trend.now == kNoScore || trend.earlier() == kNoScore) return boolean_improving(trend);
  constexpr int kNeutral = kImproving / 2;
  const int remembered = (earlier_signal - kNeutral) * p.improving_memory;
  const int change = (trend.now - trend.earlier()) * p.improving_slope;
  return std::clamp(kNeutral + (remembered + change) / 256, 0, kImproving);
}

// What each heuristic hears: the signal, or if it does not listen, the signal's mean where it acts.
class ImprovingUses {
 public:
  constexpr ImprovingUses() = default;
  constexpr ImprovingUses(const Parameters& p, const ImprovingSettings& settings) {
    const bool on = settings.mode != ImprovingMode::kOff;
    lmr_ = on && settings.lmr ? kListens : p.improving_mean_lmr;
    rfp_ = on && settings.rfp ? kListens : p.improving_mean_rfp;
    nmp_ = on && settings.nmp ? kListens : p.improving_mean_nmp;
    lmp_ = on && settings.lmp ? kListens : p.improving_mean_lmp;
  }

  constexpr int lmr(int signal) const { return lmr_ == kListens ? signal : lmr_; }
  constexpr int rfp(int signal) const { return rfp_ == kListens ? signal : rfp_; }
  constexpr int nmp(int signal) const { return nmp_ == kListens ? signal : nmp_; }
  constexpr int lmp(int signal) const { return lmp_ == kListens ? signal : lmp_; }

 private:
  static constexpr int kListens = -1;

  int lmr_ = kListens;
  int rfp_ = kListens;
  int nmp_ = kListens;
  int lmp_ = kListens;
};

}  // namespace yomikiri::search
