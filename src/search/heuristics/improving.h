// Improving: whether the side to move stands better than it did a move ago. It makes a fail-high
// more believable and a fail-low less so.
#pragma once

#include <algorithm>
#include <array>

#include "search/heuristics/volatility.h"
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
constexpr int voted_signal(const Parameters& p, Volatility volatility, int change, int earlier) {
  const int half_vote = volatility.times(p, p.improving_half_vote) + 1;
  const int vote = kNeutral * change / (std::max(change, -change) + half_vote);
  const int kept = p.improving_vote_memory;
  return kNeutral + ((earlier - kNeutral) * kept + vote * (256 - kept)) / 256;
}

constexpr int dynamic_improving(const Parameters& p, Volatility volatility, EvalTrend trend,
                                RecentMoves recent, int earlier) {
  if (trend.now == kNoScore || trend.earlier() == kNoScore) return boolean_improving(trend);
  return voted_signal(p, volatility, trusted_change(p, trend, recent), earlier);
}

// What each use reads. It asks only where the signal can change its decision, so the mean of what
// it was offered, at each depth, says how often the signal spares or cuts there. The stand-ins keep
// that mean, with any network and in any phase of the game.
class ImprovingReader {
 public:
  ImprovingReader() { forget(); }

  void forget() {
    for (auto& by_depth : means_) by_depth.fill(kNeutral * kPrecision);
  }

  void configure(const ImprovingSettings& settings) {
    for (int use = 0; use < kImprovingUseCount; ++use) {
      const bool trusts_fail_high = use == kRfp || use == kNmp;
      sources_[use] = settings.mode == ImprovingMode::kOff || !settings.reads[use]        ? kMean
                      : settings.mode == ImprovingMode::kPlacebo || settings.placebo[use] ? kPlacebo
                      : settings.reversed && trusts_fail_high                             ? kMirror
                                                                                          : kSignal;
    }
  }

  // The placebo is drawn from the position's key, so that it, too, stays the same on a second
  // visit.
  int read(ImprovingUse use, int depth, int signal, std::uint64_t key) {
    if (sources_[use] == kSignal) [[likely]]
      return signal;
    int& running_mean = means_[use][std::min(depth, kDepths - 1)];
    const int mean = running_mean / kPrecision;
    running_mean += (signal * kPrecision - running_mean) / kMemory;
    if (sources_[use] == kMean) return mean;
    if (sources_[use] == kMirror) return 2 * mean - signal;
    return static_cast<int>(key * 0x9E3779B97F4A7C15 >> 56) < mean ? kImproving : 0;
  }

 private:
  enum Source : std::uint8_t { kSignal, kMean, kMirror, kPlacebo };

  static constexpr int kDepths = 8;
  static constexpr int kPrecision = 1 << 16;
  static constexpr int kMemory = 2048;  // Readings: too many to tell of any one position

  std::array<Source, kImprovingUseCount> sources_{};
  std::array<std::array<int, kDepths>, kImprovingUseCount> means_{};
};

// Whether `passes(signal)` holds, reading the signal only if the answer hangs on it.
template <typename Passes, typename Read>
bool with_improving(Passes passes, Read read) {
  const bool without = passes(0);
  return without == passes(kImproving) ? without : passes(read());
}

}  // namespace yomikiri::search
