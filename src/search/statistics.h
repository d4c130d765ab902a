// What the improving signal was during a search, and what came of the shortcuts that read it.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "search/heuristics/improving.h"

namespace yomikiri::search {

struct Statistics {
  enum Case : std::uint8_t { kTwoPlies, kFourPlies, kDefault, kInCheck };
  static constexpr std::array<std::string_view, 4> kCaseNames = {"2 plies", "4 plies", "default",
                                                                 "in check"};

  enum Use : std::uint8_t { kLmr, kRfp, kNmp, kLmp };
  static constexpr std::array<std::string_view, 4> kUseNames = {"LMR", "RFP", "NMP", "LMP"};

  struct Nodes {
    std::uint64_t all = 0;
    std::uint64_t improving = 0;
  };

  struct Shortcut {
    std::uint64_t chances = 0;
    std::uint64_t signal_sum = 0;
    std::uint64_t taken = 0;
    std::uint64_t sampled = 0;  // Of those taken: searched again without the shortcut
    std::uint64_t wrong = 0;
  };

  static constexpr bool is_improving(int signal) { return signal > kImproving / 2; }

  void note_node(EvalTrend trend, int signal) {
    const Case kind = trend.now == kNoScore              ? kInCheck
                      : trend.two_plies_ago != kNoScore  ? kTwoPlies
                      : trend.four_plies_ago != kNoScore ? kFourPlies
                                                         : kDefault;
    ++nodes[kind].all;
    nodes[kind].improving += is_improving(signal) ? 1 : 0;
  }

  Shortcut& of(Use use, int signal) { return shortcuts[use][is_improving(signal) ? 1 : 0]; }

  void note_chance(Use use, int signal) {
    ++of(use, signal).chances;
    of(use, signal).signal_sum += signal;
  }

  // Returns whether this one belongs to the sample.
  bool note_taken(Use use, int signal) {
    constexpr std::uint64_t kSampleEvery = 32;
    if (++of(use, signal).taken % kSampleEvery != 0) return false;
    ++of(use, signal).sampled;
    return true;
  }

  std::array<Nodes, 4> nodes{};                        // By Case
  std::array<std::array<Shortcut, 2>, 4> shortcuts{};  // By Use, then not improving and improving

  // From one iteration to the next
  std::uint64_t iterations = 0;
  std::uint64_t best_move_changes = 0;
  std::uint64_t score_swings = 0;  // By half a pawn or more
};

}  // namespace yomikiri::search
