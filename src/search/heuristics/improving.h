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

// What happened in the two plies before a node.
struct RecentMoves {
  bool capture = false;
  bool drop = false;
};

// In shogi a capture swings twice its piece, and a drop often hangs one until the reply is known.
constexpr int trusted_change(const Parameters& p, EvalTrend trend, RecentMoves recent) {
  const int weight = recent.capture ? p.improving_after_capture
                     : recent.drop  ? p.improving_after_drop
                                    : 256;
  return (trend.now - trend.earlier()) * weight / 256;
}

inline constexpr int kNeutral = kImproving / 2;

// A running mean of votes. A change has at most one vote, however large it is. `earlier` is
// the signal of the ply compared with.
constexpr int voted_signal(const Parameters& p, int change, int earlier) {
  const int vote = kNeutral * change / (std::max(change, -change) + p.improving_half_vote);
  const int kept = p.improving_vote_memory;
  return kNeutral + ((earlier - kNeutral) * kept + vote * (256 - kept)) / 256;
}

constexpr int dynamic_improving(const Parameters& p, EvalTrend trend, RecentMoves recent,
                                int earlier) {
  if (trend.now == kNoScore || trend.earlier() == kNoScore) return boolean_improving(trend);
  return voted_signal(p, trusted_change(p, trend, recent), earlier);
}

// What each heuristic reads. If its switch is off, that is the signal's mean where it acts; if it
// is reversed, the signal mirrored in that mean. Either way its mean margin stays the same.
class ImprovingUses {
 public:
  constexpr ImprovingUses() = default;
  constexpr ImprovingUses(const Parameters& p, const ImprovingSettings& settings) {
    const int on = settings.mode != ImprovingMode::kOff ? 1 : 0;
    const int trust = settings.reversed ? -on : on;
    lmr_ = Reader(settings.lmr ? on : 0, p.improving_mean_lmr);
    rfp_ = Reader(settings.rfp ? trust : 0, p.improving_mean_rfp);
    nmp_ = Reader(settings.nmp ? trust : 0, p.improving_mean_nmp);
    lmp_ = Reader(settings.lmp ? on : 0, p.improving_mean_lmp);
  }

  constexpr int lmr(int signal) const { return lmr_.read(signal); }
  constexpr int rfp(int signal) const { return rfp_.read(signal); }
  constexpr int nmp(int signal) const { return nmp_.read(signal); }
  constexpr int lmp(int signal) const { return lmp_.read(signal); }

 private:
  class Reader {
   public:
    constexpr Reader(int gain, int mean) : gain_(gain), offset_(mean - gain * mean) {}
    constexpr int read(int signal) const { return gain_ * signal + offset_; }

   private:
    int gain_;
    int offset_;
  };

  Reader lmr_{1, 0};
  Reader rfp_{1, 0};
  Reader nmp_{1, 0};
  Reader lmp_{1, 0};
};

}  // namespace yomikiri::search
