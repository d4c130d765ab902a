// A node, up to its moves.
#pragma once

#include <cassert>

#include "search/heuristics/pruning.h"
#include "search/heuristics/reductions.h"
#include "search/tree/learning.h"
#include "search/tree/path.h"
#include "search/tree/sampling.h"
#include "shogi/moves/mate_in_one.h"

namespace yomikiri::search {

template <bool kPv, bool kStats>
int Tree::search(Frame& frame, int alpha, int beta, int depth, bool cut) {
  if (depth <= 0) return quiesce<kPv>(frame, alpha, beta);
  enter<kPv>(frame, alpha, beta);
  if (const MaybeScore score = end_of_game(frame)) return *score;

  // No line from here can beat a mate that is nearer to the root.
  alpha = std::max(alpha, mated_in(frame.ply));
  beta = std::min(beta, mate_in(frame.ply + 1));
  if (alpha >= beta) return alpha;

  Node node{frame, alpha, beta, std::min(depth, kMaxDepth), cut};
  frame.next().next().cutoffs = 0;
  probe_table<kPv>(node);
  if (const MaybeScore score = kPv ? MaybeScore{} : table_cutoff(node)) return *score;
  if (const MaybeScore score = mate_in_one(node)) return *score;
  set_static_eval(node);
  set_improving<kStats>(frame);

  if (!frame.in_check) {
    learn_from_evaluation(node);
    reconsider_reduction(node);
    if constexpr (!kPv) {
      if (const MaybeScore score = razor(node)) return *score;
      if (const MaybeScore score = reverse_futility<kStats>(node)) return *score;
      if (const MaybeScore score = null_move<kStats>(node)) return *score;
    }
    // Internal iterative reduction: a node that should have a best move and has none is new.
    if ((kPv || cut) && !node.entry.move && node.depth >= p_.iir_min_depth) --node.depth;
    if (const MaybeScore score = kPv ? MaybeScore{} : probcut<kStats>(node)) return *score;
  }
  if (const MaybeScore score = kPv ? MaybeScore{} : table_probcut(node)) return *score;
  return search_moves<kPv, false, kStats>(node);
}

template <bool kPv>
void Tree::enter(Frame& frame, [[maybe_unused]] int alpha, [[maybe_unused]] int beta) {
  assert(-kInfinite <= alpha && alpha < beta && beta <= kInfinite);
  assert(kPv || beta == alpha + 1);
  assert(frame.ply <= kMaxPly);
  assert(frame.key == kZobrist.key(frame.board));
  assert(frame.in_check == in_check(frame.board));
  if (nodes_ >= next_check_in_) [[unlikely]]
    check_in();
  frame.move_count = 0;
  if constexpr (kPv) {
    pv_[frame.ply][0] = Move{};
    selective_depth_ = std::max(selective_depth_, frame.ply);
  }
}

[[gnu::always_inline]] inline Tree::MaybeScore Tree::end_of_game(Frame& frame) {
  if (aborted_) return 0;
  const Board& board = frame.board;
  if (const Repetition repetition = repetitions_.find(frame.ply); repetition != Repetition::kNone) {
    if (repetition == Repetition::kDraw) return draw_score(frame);
    return repetition == Repetition::kWon ? kWonRepetition : -kWonRepetition;
  }
  if (frame.ply >= drawn_ply_) [[unlikely]] {
    if (MoveList(board).empty()) return mated_in(frame.ply);
    return frame.ply < kMaxPly || frame.in_check ? draw_score(frame) : evaluate(frame);
  }
  if (promotion_zone(board.side()).contains(board.king(board.side()))) [[unlikely]] {
    if (entering_king_rule_ == EnteringKingRule::kTry
            ? static_cast<bool>(try_move(board))
            : declare(board, entering_king_rule_) == Declaration::kWin) {
      return mate_in(frame.ply + 1);
    }
  }
  return {};
}

template <bool kPv>
[[gnu::always_inline]] inline void Tree::probe_table(Node& node) {
  Frame& frame = node.frame;
  node.slot = table_.probe(frame.key, frame.ply, node.entry);
  frame.table_hit = node.slot.hit;
  if (!frame.excluded) frame.was_pv = kPv || node.entry.was_pv;
}

inline void Tree::store(const Node& node, Move move, int score, int depth, Bound bound) {
  const Frame& frame = node.frame;
  table_.store(node.slot, frame.key, frame.ply,
               {move, score, node.raw_eval, depth, bound, frame.was_pv});
}

[[gnu::always_inline]] inline Tree::MaybeScore Tree::table_cutoff(Node& node) {
  const TableEntry& entry = node.entry;
  const bool fails_high = entry.score >= node.beta;
  if (node.frame.excluded || !entry.decides(node.beta)) return {};
  if (entry.depth < node.depth + (entry.score > node.beta ? 1 : 0)) return {};
  // A shallow result that is not the expected one is cheap to check.
  if (fails_high != node.cut && node.depth <= 5) return {};
  if (fails_high) learn_from_table_cutoff(node);
  return entry.score;
}

// A position in the table has been through this already; only a mate is found again, for its move.
[[gnu::always_inline]] inline Tree::MaybeScore Tree::mate_in_one(Node& node) {
  Frame& frame = node.frame;
  if (node.slot.hit && node.entry.score != mate_in(frame.ply + 1)) return {};
  if (frame.in_check || frame.excluded) return {};
  const Move move = find_mate_in_one(frame.board);
  if (!move) return {};
  store(node, move, mate_in(frame.ply + 1), kMaxDepth, Bound::kExact);
  pv_[frame.ply][0] = move;
  pv_[frame.ply][1] = Move{};
  return mate_in(frame.ply + 1);
}

[[gnu::always_inline]] inline void Tree::set_static_eval(Node& node) {
  Frame& frame = node.frame;
  if (frame.in_check) {
    frame.static_eval = kNoScore;
    return;
  }
  if (frame.excluded) {
    node.estimate = frame.static_eval;
    return;
  }
  node.correction = histories().correction(p_, frame.board.side(), frame.feature_keys());
  node.raw_eval = node.entry.eval != kNoScore ? node.entry.eval : evaluate(frame);
  frame.static_eval =
      std::clamp(node.raw_eval + node.correction, -kMaxStaticScore, kMaxStaticScore);
  node.estimate = node.entry.decides(frame.static_eval) ? node.entry.score : frame.static_eval;
  if (!node.slot.hit) store(node, Move{}, kNoScore, kUnsearchedDepth, Bound::kNone);
}

template <bool kStats>
inline void Tree::set_improving(Frame& frame) {
  frame.improving = frame.improving_signal(p_, dynamic_improving_);
  if (kStats && !frame.excluded) statistics_->note_node(frame.trend(), frame.improving);
}

// What the opponent's last move cost by the static evaluation; 0 if it was made in check.
inline int opponents_loss(const Frame& frame) {
  const int before = frame.back(1).static_eval;
  return before == kNoScore ? 0 : frame.static_eval + before;
}

// The parent chose its reduction before it knew this evaluation.
inline void Tree::reconsider_reduction(Node& node) {
  const Frame& frame = node.frame;
  if (frame.excluded || frame.back(1).static_eval == kNoScore) return;
  node.depth += hindsight(p_, node.depth, frame.back(1).move_reduction, opponents_loss(frame));
}

[[gnu::always_inline]] inline Tree::MaybeScore Tree::razor(Node& node) {
  if (node.frame.excluded || node.estimate >= node.alpha - razor_margin(p_, node.depth)) return {};
  // Captures alone cannot tell whether there is a mate to match the one already found.
  if (is_win(node.alpha)) return {};
  return quiesce<false>(node.frame, node.alpha, node.beta);
}

template <bool kStats>
[[gnu::always_inline]] inline Tree::MaybeScore Tree::reverse_futility(Node& node) {
  const Frame& frame = node.frame;
  if (frame.was_pv || node.depth > p_.rfp_max_depth || node.estimate < node.beta) return {};
  if (is_loss(node.beta) || is_win(node.estimate)) return {};
  if (node.entry.move && !frame.is_capture(node.entry.move)) return {};
  const int margin =
      reverse_futility_margin(p_, {node.depth, improving_.rfp(frame.improving),
                                   opponents_loss(frame) > 0, node.slot.hit, node.correction});
  if constexpr (kStats) statistics_->note_chance(Statistics::kRfp, frame.improving);
  if (node.estimate - margin < node.beta) return {};
  if constexpr (kStats) note_fail_high(Statistics::kRfp, node);
  return (2 * node.beta + node.estimate) / 3;
}

// Zugzwang hardly exists in shogi, so a null move that holds is not verified.
template <bool kStats>
[[gnu::always_inline]] inline Tree::MaybeScore Tree::null_move(Node& node) {
  Frame& frame = node.frame;
  if (!node.cut || frame.excluded || !frame.back(1).move || is_loss(node.beta)) return {};
  const int margin = null_move_margin(p_, node.depth, improving_.nmp(frame.improving));
  if constexpr (kStats) statistics_->note_chance(Statistics::kNmp, frame.improving);
  if (frame.static_eval < node.beta + margin) return {};
  play_null_move(frame);
  const int score = -search<false, kStats>(frame.next(), -node.beta, 1 - node.beta,
                                           null_move_depth(p_, node.depth), false);
  if (score < node.beta) return {};
  if constexpr (kStats) note_fail_high(Statistics::kNmp, node);
  return is_win(score) ? node.beta : score;
}

template <bool kStats>
[[gnu::always_inline]] inline Tree::MaybeScore Tree::probcut(Node& node) {
  Frame& frame = node.frame;
  const int probcut_beta = node.beta + p_.probcut_margin;
  if (node.depth < 3 || is_decisive(node.beta) || node.entry.score < probcut_beta) return {};
  const int depth = std::max(node.depth - 4, 0);
  MovePicker picker(p_, histories(), frame, node.entry.move, MoveSet::kCaptures, non_promotions_);
  while (const Move move = picker.next()) {
    if (move == frame.excluded) continue;
    if (!see_ge(frame.board, move, probcut_beta - frame.static_eval)) continue;
    frame.move_history = 0;
    play(frame, candidate(frame, move));
    int score = -quiesce<false>(frame.next(), -probcut_beta, 1 - probcut_beta);
    if (score >= probcut_beta && depth > 0) {
      score =
          -search<false, kStats>(frame.next(), -probcut_beta, 1 - probcut_beta, depth, !node.cut);
    }
    undo();
    if (aborted_) return 0;
    if (score < probcut_beta) continue;
    if (!frame.excluded) store(node, move, score, depth + 1, Bound::kLower);
    return is_decisive(score) ? score : score - p_.probcut_margin;
  }
  return {};
}

// The table already holds what probcut would look for.
[[gnu::always_inline]] inline Tree::MaybeScore Tree::table_probcut(Node& node) {
  const TableEntry& entry = node.entry;
  const int probcut_beta = node.beta + p_.probcut_table_margin;
  if (!entry.is_lower_bound() || entry.depth < node.depth - 4 || entry.score < probcut_beta)
    return {};
  if (node.frame.excluded || is_decisive(node.beta) || is_decisive(entry.score)) return {};
  return probcut_beta;
}

}  // namespace yomikiri::search
