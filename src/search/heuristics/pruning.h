// The margins beyond which a node or a move is not searched. `improving` is from improving.h.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "search/heuristics/improving.h"
#include "search/parameters.h"

namespace yomikiri::search {

// So far below alpha, only captures are tried.
constexpr int razor_margin(const Parameters& p, int depth) {
  return p.razor_base + p.razor_per_depth_squared * depth * depth;
}

struct ReverseFutilityFacts {
  int depth = 0;
  int improving = 0;
  bool opponent_worsening = false;
  bool table_hit = false;
  int correction = 0;  // A large one marks an evaluation that is not to be trusted
};

// So far above beta, a node is taken to fail high.
constexpr int reverse_futility_margin(const Parameters& p, const ReverseFutilityFacts& facts) {
  const int per_depth = p.rfp_per_depth - (facts.table_hit ? 0 : p.rfp_table_miss);
  const int plies = 256 * facts.depth - p.rfp_improving * facts.improving / kImproving -
                    (facts.opponent_worsening ? p.rfp_worsening : 0);
  const int doubt = std::max(facts.correction, -facts.correction) * p.rfp_correction;
  return (per_depth * plies + doubt) / 256;
}

// So far above beta, a null move is tried.
constexpr int null_move_margin(const Parameters& p, int depth, int improving) {
  return p.nmp_base - p.nmp_per_depth * depth - p.nmp_improving * improving / kImproving;
}

constexpr int null_move_depth(const Parameters& p, int depth) {
  return depth - p.nmp_reduction - depth / 3;
}

// A fail-high that rests on little search is believed only by half.
constexpr int toward_beta(int score, int beta) {
  return is_decisive(score) || is_decisive(beta) ? score : (score + beta) / 2;
}

// Quiet moves after this many moves are skipped.
constexpr int move_count_limit(const Parameters& p, int depth, int improving) {
  const int limit = p.lmp_base + p.lmp_per_depth_squared * depth * depth;
  return limit * (kImproving + improving) / (2 * kImproving * 256);
}

// A quiet move that the policy finds less likely than this is skipped.
constexpr int lowest_prior(const Parameters& p, int depth) {
  return -p.policy_prune_base - p.policy_prune_per_depth * depth;
}

// The most that a quiet move is expected to gain.
constexpr int futility_margin(const Parameters& p, int reduced_depth, bool has_best_move) {
  return p.futility_base + p.futility_per_depth * reduced_depth +
         (has_best_move ? 0 : p.futility_no_best_move);
}

// The most that a capture is expected to gain beyond its victim.
constexpr int capture_futility_margin(const Parameters& p, int reduced_depth, int history) {
  return p.capture_futility_base + p.capture_futility_per_depth * reduced_depth + history / 8;
}

// The material that a move may lose in the exchange on its square and still be searched.
constexpr int quiet_loss_allowed(const Parameters& p, int reduced_depth) {
  return reduced_depth > 0 ? p.see_quiet_per_depth_squared * reduced_depth * reduced_depth : 0;
}
constexpr int forcing_loss_allowed(const Parameters& p, int depth, int history) {
  return std::max(p.see_capture_per_depth * depth + history / 30, 0);
}

}  // namespace yomikiri::search
