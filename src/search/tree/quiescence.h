// Beyond the horizon: captures, and evasions of the checks that they give.
#pragma once

#include "search/tree/node.h"

namespace yomikiri::search {

template <bool kPv>
int Tree::quiesce(Frame& frame, int alpha, int beta) {
  enter<kPv>(frame, alpha, beta);
  if (const MaybeScore score = end_of_game(frame)) return *score;

  Node node{frame, alpha, beta, kQuiescenceDepth, false};
  probe_table<false>(node);
  if (!kPv && node.entry.decides(beta)) return node.entry.score;
  if (const MaybeScore score = mate_in_one(node)) return *score;
  set_static_eval(node);
  if (const MaybeScore score = stand_pat(node)) return *score;

  MovePicker picker(p_, histories(), frame, node.entry.move, MoveSet::kCaptures, non_promotions_);
  int move_count = 0;
  while (const Move next = picker.next()) {
    const Candidate move = candidate(frame, next);
    ++move_count;
    if (!is_loss(node.best_score)) {
      if (move.victim == kNoType) break;  // One way out of check is known, and captures came first.
      if (prune_in_quiescence(node, move, move_count)) continue;
    }
    play(frame, move);
    const int score = -quiesce<kPv>(frame.next(), -beta, -node.alpha);
    undo();
    if (aborted_) return 0;

    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) continue;
    node.best_move = next;
    if constexpr (kPv) extend_pv(frame.ply, next);
    if (score >= beta) break;
    node.alpha = score;
  }
  if (frame.in_check && move_count == 0) node.best_score = mated_in(frame.ply);

  const bool fails_high = node.best_score >= beta;
  const int score = fails_high ? toward_beta(node.best_score, beta) : node.best_score;
  store(node, node.best_move, score, kQuiescenceDepth, fails_high ? Bound::kLower : Bound::kUpper);
  return score;
}

// Out of check, the side to move need not capture.
[[gnu::always_inline]] inline Tree::MaybeScore Tree::stand_pat(Node& node) {
  if (node.frame.in_check) return {};
  node.best_score = is_decisive(node.estimate) ? node.frame.static_eval : node.estimate;
  if (node.best_score >= node.beta) return toward_beta(node.best_score, node.beta);
  node.alpha = std::max(node.alpha, node.best_score);
  return {};
}

[[gnu::always_inline]] inline bool Tree::prune_in_quiescence(Node& node, const Candidate& move,
                                                             int move_count) {
  const Frame& frame = node.frame;
  const bool recapture = frame.back(1).move && frame.back(1).move.to() == move.move.to();
  if (!frame.in_check && !move.gives_check && !recapture) {
    if (move_count > 2) return true;
    const int base = frame.static_eval + p_.quiescence_futility;
    const int futility_value = base + material_gain(frame.board, move.move);
    if (futility_value <= node.alpha) {
      node.best_score = std::max(node.best_score, std::min(futility_value, kMaxStaticScore));
      return true;
    }
    if (!see_ge(frame.board, move.move, node.alpha - base)) {
      node.best_score = std::max(node.best_score, std::min({node.alpha, base, kMaxStaticScore}));
      return true;
    }
  }
  return !see_ge(frame.board, move.move, -p_.quiescence_see);
}

}  // namespace yomikiri::search
