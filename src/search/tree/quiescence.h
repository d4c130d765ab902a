// Beyond the horizon: captures, and evasions of the checks that they give.
#pragma once

#include "search/tree/node.h"
#include "search/tree/pruning.h"

namespace yomikiri::search {

template <bool kPv>
int Tree::quiesce(Frame& frame, int alpha, int beta) {
  enter<kPv>(frame, alpha, beta);
  if (const MaybeScore score = end_of_game(frame)) return *score;

  Node node{frame, alpha, beta, kQuiescenceDepth, NodeType::kAll};
  probe_table(node);
  if (!kPv && node.entry.decides(beta)) return node.entry.score;
  if (const MaybeScore score = mate_in_one(node)) return *score;
  set_static_eval(node);
  // Out of check, the side to move need not capture.
  if (!frame.in_check) {
    const bool is_known_better =
        node.entry.decides(frame.static_eval) && !is_decisive(node.entry.score);
    node.best_score = is_known_better ? node.entry.score : frame.static_eval;
    if (node.best_score >= beta) return node.best_score;
    node.alpha = std::max(alpha, node.best_score);
  }

  MovePicker picker(p_, histories(), frame, {node.entry.move, MoveSet::kCaptures, non_promotions_});
  while (const Move next = picker.next([&] { return is_loss(node.best_score); })) {
    ++frame.move_count;
    Candidate move = candidate(frame, next);
    if (prune_in_quiescence(node, move, picker)) continue;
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
  if (node.best_score == -kInfinite) node.best_score = mated_in(frame.ply);
  store(node, node.best_move, node.best_score, kQuiescenceDepth,
        node.best_score >= beta ? Bound::kLower : Bound::kUpper);
  return node.best_score;
}

// In check, one quiet way out is enough: a hand can give dozens.
[[gnu::always_inline]] inline bool Tree::prune_in_quiescence(const Node& node, Candidate& move,
                                                             const MovePicker& picker) const {
  if (is_loss(node.best_score) || move.move == node.entry.move) return false;
  if (move.victim == kNoType) return true;
  set_odds(node, move, picker);
  return is_futile_capture(p_, move.odds, picker.exchange());
}

}  // namespace yomikiri::search
