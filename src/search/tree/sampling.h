// Gathers Statistics. Only the search that is compiled with kStats calls this.
#pragma once

#include <utility>

#include "search/tree.h"

namespace yomikiri::search {

// A sampled fail-high was wrong if the node's moves do not bear it out.
[[gnu::cold]] inline void Tree::note_fail_high(ImprovingUse use, Node node) {
  const int signal = node.frame.improving;
  if (!statistics_->note_taken(use, signal)) return;
  const int score = search_moves<false, false>(node);
  statistics_->of(use, signal).wrong += !aborted_ && score < node.beta ? 1 : 0;
}

// The move has been played. A sampled reduction was wrong if the full depth beats alpha.
[[gnu::cold]] inline void Tree::note_late_move(const Node& node, int full_depth, bool dismissed) {
  const int signal = node.frame.improving;
  statistics_->note_chance(kLmr, signal);
  if (!dismissed || !statistics_->note_taken(kLmr, signal)) return;
  const int score = -search<false, false>(node.frame.next(), -node.alpha - 1, -node.alpha,
                                          full_depth, node.type != NodeType::kCut);
  statistics_->of(kLmr, signal).wrong += !aborted_ && score > node.alpha ? 1 : 0;
}

// At the move-count limit: whether this node is sampled, and so goes on with its quiet moves.
[[gnu::cold]] inline bool Tree::spares_quiets(Node& node) {
  if (node.limit_met_at == 0) {
    node.limit_met_at = node.frame.move_count;
    node.quiets_spared = statistics_->note_taken(kLmp, node.frame.improving);
  }
  return node.quiets_spared;
}

// Skipping them would have been wrong if one of them fails high.
[[gnu::cold]] inline void Tree::note_moves(const Node& node) {
  const Frame& frame = node.frame;
  if (frame.in_check || (frame.move_count < 2 && node.limit_met_at == 0)) return;
  statistics_->note_chance(kLmp, frame.improving);
  if (node.quiets_spared && node.best_score >= node.beta && node.best_move &&
      frame.move_count > node.limit_met_at && !frame.is_capture(node.best_move)) {
    ++statistics_->of(kLmp, frame.improving).wrong;
  }
}

// A sampled node goes on with its quiet moves as if their odds were two logits higher.
inline constexpr int kSampledBonus = 200 * kUnit;

// Deep nodes are few, so more of them are taken. No node is taken twice: the first search would
// teach the histories the answer.
inline bool Tree::draw_sample(Node& node) {
  constexpr std::uint64_t kShallowestOneIn = 96;
  if (statistics_->samples == nullptr || node.is_sample || is_decisive(node.alpha)) return false;
  node.is_sample = std::cmp_less(statistics_->samples->random.below(kShallowestOneIn), node.depth);
  return node.is_sample;
}

[[gnu::cold]] inline void Tree::sample_node(Node node) {
  const NodeTraits traits = traits_of(node);
  const bool failed_high = search_moves<false, false>(node) >= node.beta;
  node.frame.move_count = 0;
  if (!aborted_) statistics_->samples->nodes.push_back({traits, failed_high});
}

[[gnu::cold]] inline void Tree::sample_move(const Node& node, const Candidate& move,
                                            const MovePicker& picker) {
  Frame& frame = node.frame;
  const Setting setting = setting_of(node, frame.move_count, picker.exchange());
  const auto sample = [&](auto& samples, auto traits) {
    play(frame, move);
    const int score = -search<false, false>(frame.next(), -node.alpha - 1, -node.alpha,
                                            node.depth - 1, node.type != NodeType::kCut);
    undo();
    if (!aborted_) samples.push_back({setting, traits, score > node.alpha});
  };
  if (move.victim != kNoType) {
    sample(statistics_->samples->captures, picker.capture_traits(move.move));
  } else {
    sample(statistics_->samples->quiets, picker.quiet_traits(move.move, picker.prior()));
  }
}

}  // namespace yomikiri::search
