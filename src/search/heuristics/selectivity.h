// What the odds decide: which nodes and moves are left out, and how deeply the others are searched.
// `improving` is the signal of improving.h.
#pragma once

#include "search/heuristics/improving.h"
#include "search/heuristics/odds.h"

namespace yomikiri::search {

// What a node is expected to do (Knuth and Moore's three types).
enum class NodeType : std::uint8_t { kPv, kCut, kAll };

// With these odds, a node is taken to fail high unsearched.
constexpr int reverse_futility_odds(const Parameters& p, int depth, int improving) {
  return p.rfp_odds + p.rfp_per_depth * depth - p.rfp_improving * improving / kImproving;
}

// With these, a null move is tried.
constexpr int null_move_odds(const Parameters& p, int improving) {
  return p.nmp_odds - p.nmp_improving * improving / kImproving;
}

constexpr int null_move_depth(const Parameters& p, int depth) {
  return depth - (p.nmp_reduction + p.nmp_per_depth * depth) / 100;
}

// A move with lower odds than these is futile.
constexpr int lowest_odds(const Parameters& p, int depth, NodeType type) {
  return -p.prune_odds - p.prune_per_depth * depth - (type == NodeType::kPv ? p.prune_pv : 0) +
         (type == NodeType::kCut ? p.prune_cut : 0);
}

// A quiet move with a lower prior than this, in hundredths of a logit, is not worth ranking.
constexpr int lowest_prior(const Parameters& p, int depth) {
  return -p.lowest_prior - p.lowest_prior_per_depth * depth;
}

// No quiet move is tried after this many moves.
constexpr int move_count_limit(const Parameters& p, int depth, int improving) {
  return (p.lmp_base + depth * (p.lmp_per_depth + p.lmp_improving * improving / kImproving)) / 100;
}

// In quiescence, a capture that loses material needs better odds.
constexpr bool is_futile_capture(const Parameters& p, int odds, int exchange) {
  return odds - (exchange < 0 ? p.quiescence_loss : 0) < -p.quiescence_odds;
}

struct LateMove {
  int depth = 0;  // Of its node
  NodeType type = NodeType::kAll;
  int number = 0;
  int odds = 0;
  bool captures = false;
  bool at_root = false;
};

// In plies. A cut node can reduce more than its odds suggest: should it miss the refutation, the
// move that led to it is searched again.
constexpr int late_move_reduction(const Parameters& p, const LateMove& move, int improving) {
  const int slope = p.lmr_depth + p.lmr_late * kLogarithms[move.number] / kUnit -
                    p.lmr_odds * move.odds / 100 - p.lmr_improving * improving / kImproving;
  const int hundredths = p.lmr_base + slope * kLogarithms[move.depth + 1] / kUnit +
                         (move.type == NodeType::kCut ? p.lmr_cut : 0) -
                         (move.type == NodeType::kPv ? p.lmr_pv : 0) +
                         (move.captures ? p.lmr_capture : 0) - (move.at_root ? p.lmr_root : 0);
  return std::max(hundredths / 100, 0);
}

}  // namespace yomikiri::search
