// Gathers Statistics. Only the search that is compiled with kStats calls this.
#pragma once

#include "search/tree.h"

namespace yomikiri::search {

// A sampled fail-high was wrong if the node's moves do not bear it out.
[[gnu::cold]] inline void Tree::note_fail_high(Statistics::Use use, Node node) {
  const int signal = node.frame.improving;
  if (!statistics_->note_taken(use, signal)) return;
  const int score = search_moves<false, false, false>(node);
  statistics_->of(use, signal).wrong += !aborted_ && score < node.beta ? 1 : 0;
}

// The move has been played. A sampled reduction was wrong if the full depth beats alpha.
[[gnu::cold]] inline void Tree::note_late_move(const Node& node, int full_depth, bool dismissed) {
  const int signal = node.frame.improving;
  statistics_->note_chance(Statistics::kLmr, signal);
  if (!dismissed || !statistics_->note_taken(Statistics::kLmr, signal)) return;
  const int score =
      -search<false, false>(node.frame.next(), -node.alpha - 1, -node.alpha, full_depth, !node.cut);
  statistics_->of(Statistics::kLmr, signal).wrong += !aborted_ && score > node.alpha ? 1 : 0;
}

// At the move-count limit: whether this node is sampled, and so goes on with its quiet moves.
[[gnu::cold]] inline bool Tree::spares_quiets(Node& node) {
  if (node.limit_met_at == 0 && !node.frame.in_check) {
    node.limit_met_at = node.frame.move_count;
    node.quiets_spared = statistics_->note_taken(Statistics::kLmp, node.frame.improving);
  }
  return node.quiets_spared;
}

// Skipping them would have been wrong if one of them fails high.
[[gnu::cold]] inline void Tree::note_moves(const Node& node) {
  const Frame& frame = node.frame;
  if (frame.in_check || (frame.move_count < 2 && node.limit_met_at == 0)) return;
  statistics_->note_chance(Statistics::kLmp, frame.improving);
  if (node.quiets_spared && node.best_score >= node.beta && node.best_move &&
      frame.move_count > node.limit_met_at && !frame.is_capture(node.best_move)) {
    ++statistics_->of(Statistics::kLmp, frame.improving).wrong;
  }
}

}  // namespace yomikiri::search
