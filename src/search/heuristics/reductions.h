// How much less deeply, or more, a move is searched than its siblings.
#pragma once

#include <array>

#include "search/heuristics/improving.h"
#include "search/parameters.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::search {

// Reductions count in these fractions of a ply.
inline constexpr int kOnePly = 1024;

// 64 ln(n). It is worked out at compile time, so that no maths library can change a search.
inline constexpr auto kLogarithms = [] {
  std::array<int, kMaxMoves + 1> logarithms{};
  double sum = 0;
  for (int n = 2; n <= kMaxMoves; ++n) {
    const double x = 1.0 / (2 * n - 1);  // ln(n / (n - 1)) = 2 artanh(x)
    sum += 2 * (x + x * x * x / 3 + x * x * x * x * x / 5);
    logarithms[n] = static_cast<int>(64 * sum);
  }
  return logarithms;
}();

// The reduction that a move's place in the order earns. `window_share` is the node's window in
// 256ths of the root's.
constexpr int late_move_reduction(const Parameters& p, int depth, int move_number, int improving,
                                  int window_share) {
  const int main_term = kLogarithms[depth] * kLogarithms[move_number] * p.lmr_scale / (64 * 64);
  const int stagnation = p.lmr_not_improving * (kImproving - improving) / kImproving;
  return p.lmr_base + (main_term * (256 + stagnation) - p.lmr_wide_window * window_share) / 256;
}

struct NodeReductionFacts {
  bool pv = false;
  bool was_pv = false;  // Now, or when it was stored in the table
  bool cut = false;     // Expected to fail high
  bool has_table_move = false;
  bool table_move_captures = false;
  bool table_beats_alpha = false;
  bool table_is_deep = false;
};

// What a node adds to the reduction of each of its moves.
constexpr int node_reduction(const Parameters& p, const NodeReductionFacts& node) {
  int reduction = p.lmr_offset;
  if (node.was_pv) {
    reduction -= p.lmr_was_pv + (node.pv ? p.lmr_pv : 0);
    if (node.table_beats_alpha) reduction -= p.lmr_table_promise;
    if (node.table_is_deep) reduction -= p.lmr_table_promise * (node.cut ? 2 : 1);
  }
  if (node.cut) reduction += p.lmr_cut_node + (node.has_table_move ? 0 : p.lmr_no_table_move);
  return reduction + (node.table_move_captures ? p.lmr_table_capture : 0);
}

struct MoveReductionFacts {
  int move_number = 0;
  int history = 0;
  bool is_table_move = false;
  bool gives_check = false;
  int child_cutoffs = 0;  // How many of the moves before it, here and at siblings, were refuted
};

// What a move adds to its own.
constexpr int move_reduction(const Parameters& p, const MoveReductionFacts& move) {
  return (move.child_cutoffs > 2 ? p.lmr_many_cutoffs : 0) -
         (move.is_table_move ? p.lmr_table_move : 0) - (move.gives_check ? p.lmr_check : 0) -
         p.lmr_per_move * std::min(move.move_number, 48) - move.history * p.lmr_history / 256;
}

// The plies taken from a move that gets no reduced search first, as a node's first move does not.
constexpr int early_move_reduction(int reduction, int depth) {
  return (reduction > 3400 ? 1 : 0) + (reduction > 5000 && depth > 2 ? 1 : 0);
}

// The plies that a node adds on seeing what the move to it, reduced by `reduction` plies, has cost
// the opponent in static evaluation.
constexpr int hindsight(const Parameters& p, int depth, int reduction, int opponents_loss) {
  if (reduction >= 3 && opponents_loss <= 0) return 1;
  return reduction >= 2 && depth >= 2 && opponents_loss > p.hindsight_margin ? -1 : 0;
}

// A reduced search has beaten the best score by `gain`: the plies to add when it is repeated.
constexpr int research_adjustment(const Parameters& p, int depth, int gain, bool was_reduced) {
  if (was_reduced && gain > p.lmr_deeper_margin + 2 * depth) return 1;
  return gain < p.lmr_shallower_margin ? -1 : 0;
}

// The table move is singular if all others stay this far below its score.
constexpr int singular_margin(const Parameters& p, int depth, bool formerly_pv) {
  return depth * (p.singular_margin + (formerly_pv ? p.singular_pv_margin : 0)) / 256;
}

// The plies that a singular move gains when the others fell short of that by `gap`.
constexpr int singular_extension(const Parameters& p, int gap, bool pv, bool captures) {
  const int caution = (pv ? p.double_extension_pv_margin : 0) + (captures ? 150 : 0);
  return 1 + (gap > p.double_extension_margin + caution ? 1 : 0) +
         (gap > p.triple_extension_margin + caution * 3 / 2 ? 1 : 0);
}

}  // namespace yomikiri::search
