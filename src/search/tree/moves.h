// A node's moves: how deeply each is searched, and what comes of it.
#pragma once

#include <algorithm>
#include <cassert>

#include "search/tree/node.h"
#include "search/tree/pruning.h"

namespace yomikiri::search {

template <bool kPv, bool kStats>
int Tree::search_moves(Node& node) {
  Frame& frame = node.frame;
  MaybeScore cutoff;
  const bool singular = is_singular<kStats>(node, cutoff);
  if (cutoff) return *cutoff;

  MovePicker picker(p_, histories(), frame,
                    {node.entry.move, MoveSet::kAll, non_promotions_, evaluator_.policy(),
                     node.depth, lowest_prior(p_, node.depth)});
  const bool is_sample = kStats && draw_sample(node);
  SearchedMoves others;
  frame.move_count = 0;
  while (const std::optional<Candidate> move = next_move<kStats>(node, picker, is_sample)) {
    // Checks in shogi run on for long, so only the favourite is followed, and no sacrifice.
    const bool extends = (singular && move->move == node.entry.move) ||
                         (frame.move_count == 1 && move->gives_check && may_extend(node) &&
                          static_exchange(frame.board, move->move) >= 0);
    const int score = search_move<kPv, kStats>(node, *move, node.depth - (extends ? 0 : 1));
    if (aborted_) return 0;
    assert(is_score(score));
    learn_yield(frame, *move, score);

    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) {
      others.add(move->move);
      continue;
    }
    node.best_move = move->move;
    if constexpr (kPv) extend_pv(frame.ply, move->move);
    if (score >= node.beta) break;
    node.alpha = score;
  }
  if (node.best_move) learn_move_order(node, others);
  return finish_node<kStats>(node);
}

// The next move that is worth a search.
template <bool kStats>
[[gnu::always_inline]] inline std::optional<Tree::Candidate> Tree::next_move(Node& node,
                                                                             MovePicker& picker,
                                                                             bool is_sample) {
  Frame& frame = node.frame;
  const auto wants_quiets_like = [&](int merit) {
    if (!is_done_with_quiets<kStats>(node, is_sample ? merit + kSampledBonus : merit)) {
      return true;
    }
    picker.skip_quiets();
    node.has_pruned = true;
    return false;
  };
  while (const Move next = picker.next([&] { return wants_quiets_like(p_.quiet_hope * kUnit); })) {
    if (next == frame.excluded) continue;
    const bool is_table_move = next == node.entry.move;
    if (!is_table_move && !frame.is_capture(next) &&
        !wants_quiets_like(picker.is_unlikely() ? kHopelessMerit : picker.merit())) {
      continue;
    }
    ++frame.move_count;
    Candidate move = candidate(frame, next);
    if (is_table_move) return move;
    set_odds(node, move, picker);
    if (is_sample) sample_move(node, move, picker);
    if (!is_futile(node, move)) return move;
    node.has_pruned = true;
  }
  return {};
}

// So that extensions end.
inline bool Tree::may_extend(const Node& node) const {
  return 100 * (node.frame.ply + node.depth) < p_.extension_reach * root_depth_;
}

// Searches the node less deeply and without its table move, which is singular if no other comes
// near its score. If another beats beta as well, that is taken as a `cutoff` (multi-cut).
template <bool kStats>
[[gnu::always_inline]] inline bool Tree::is_singular(Node& node, MaybeScore& cutoff) {
  Frame& frame = node.frame;
  const TableEntry& entry = node.entry;
  const int depth = node.depth * p_.singular_share / 100;
  if (node.depth < p_.singular_depth || frame.excluded || !entry.move) return false;
  if (entry.depth <= depth || !entry.is_lower_bound() || is_decisive(entry.score)) return false;
  if (depth == 0 || !may_extend(node)) return false;
  const int bound =
      std::max(entry.score - volatility_.times(p_, p_.singular_margin), -kMaxStaticScore);
  frame.excluded = entry.move;
  const int score =
      search<false, kStats>(frame, bound - 1, bound, depth, node.type == NodeType::kCut);
  frame.excluded = Move{};
  if (node.type != NodeType::kPv && score >= std::max(bound, node.beta)) cutoff = node.beta;
  return score < bound;
}

// Principal variation search: after the first move, a null window shows whether one is better, at a
// reduced depth first.
template <bool kPv, bool kStats>
[[gnu::always_inline]] inline int Tree::search_move(Node& node, const Candidate& move, int depth) {
  Frame& frame = node.frame;
  const auto beats_alpha_by = [&](int plies, bool cut) {
    return -search<false, kStats>(frame.next(), -node.alpha - 1, -node.alpha, plies, cut);
  };
  const bool first = node.best_score == -kInfinite;
  play(frame, move);
  int score = kInfinite;
  if (frame.move_count > 1 && depth > 1 && !(kPv && first)) {
    const LateMove late{
        node.depth, node.type, frame.move_count, move.odds, move.victim != kNoType, frame.ply == 0};
    const int reduction = late_move_reduction(p_, late, read_improving(kLmr, node));
    if (reduction > 0) score = beats_alpha_by(std::max(depth - reduction, 1), true);
    if constexpr (kStats) note_late_move(node, depth, score <= node.alpha);
  }
  if (score > node.alpha && !(kPv && first)) {
    score = beats_alpha_by(depth, node.type != NodeType::kCut);
  }
  if (kPv && score > node.alpha) {
    score = -search<true, kStats>(frame.next(), -node.beta, -node.alpha, depth, false);
  }
  undo();
  return score;
}

template <bool kStats>
[[gnu::always_inline]] inline int Tree::finish_node(Node& node) {
  const Frame& frame = node.frame;
  if constexpr (kStats) note_moves(node);
  // A move that was left out is taken to keep the evaluation, but not to beat alpha.
  if (node.has_pruned) {
    const int unsearched = std::clamp(frame.rough_eval, -kMaxStaticScore, kMaxStaticScore);
    node.best_score = std::max(node.best_score, std::min(unsearched, node.alpha));
  }
  if (node.best_score == -kInfinite) {
    node.best_score = frame.excluded ? node.alpha : mated_in(frame.ply);
  }
  if (frame.excluded) return node.best_score;

  const Bound bound = node.best_score >= node.beta ? Bound::kLower
                      : node.best_move             ? Bound::kExact
                                                   : Bound::kUpper;
  store(node, node.best_move, node.best_score, node.depth, bound);
  learn_correction(node, bound);
  return node.best_score;
}

}  // namespace yomikiri::search
