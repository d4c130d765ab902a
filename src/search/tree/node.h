// A node, up to its moves.
#pragma once

#include <cassert>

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

  const NodeType type = kPv ? NodeType::kPv : cut ? NodeType::kCut : NodeType::kAll;
  Node node{frame, alpha, beta, std::min(depth, kMaxDepth), type};
  frame.next().next().killer = Move{};
  probe_table(node);
  const TableEntry& entry = node.entry;
  if (!kPv && !frame.excluded && entry.depth >= node.depth && entry.decides(beta)) {
    return entry.score;
  }
  if (const MaybeScore score = mate_in_one(node)) return *score;
  set_static_eval(node);
  set_improving<kStats>(frame);

  if (!kPv && !frame.in_check && !frame.excluded && !is_decisive(beta)) {
    const int odds = node_odds(p_, traits_of(node));
    if (kStats && draw_sample(node)) sample_node(node);
    if (const MaybeScore score = reverse_futility<kStats>(node, odds)) return *score;
    if (const MaybeScore score = null_move<kStats>(node, odds)) return *score;
  }
  // Internal iterative reduction: a deep node with no move in the table has not mattered so far.
  if (!entry.move && node.depth >= p_.iir_depth) --node.depth;
  return search_moves<kPv, kStats>(node);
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

[[gnu::always_inline]] inline void Tree::probe_table(Node& node) {
  node.slot = table_.probe(node.frame.key, node.frame.ply, node.entry);
}

inline void Tree::store(const Node& node, Move move, int score, int depth, Bound bound) {
  const Frame& frame = node.frame;
  table_.store(node.slot, frame.key, frame.ply,
               {move ? move : node.entry.move, score, node.raw_eval, depth, bound});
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
  if (frame.excluded) return;
  node.raw_eval = node.entry.eval != kNoScore ? node.entry.eval : evaluate(frame);
  const int correction = histories().corrections.of(frame.board.side(), frame.correction_keys());
  frame.static_eval = frame.rough_eval =
      std::clamp(node.raw_eval + correction, -kMaxStaticScore, kMaxStaticScore);
  // Below the root, an entry also says that mate_in_one() has looked here.
  if (node.slot.hit || frame.ply == 0) return;
  store(node, Move{}, kNoScore, kUnsearchedDepth, Bound::kNone);
  const Frame& parent = frame.back(1);
  if (parent.move && parent.captured == kNoType && !parent.in_check) {
    volatility_.note(p_, frame.static_eval + parent.static_eval);
  }
}

template <bool kStats>
inline void Tree::set_improving(Frame& frame) {
  if (frame.excluded) return;
  frame.improving = frame.improving_signal(p_, volatility_, dynamic_improving_);
  if constexpr (kStats) statistics_->note_node(frame.trend(), frame.improving);
}

inline int Tree::read_improving(ImprovingUse use, const Node& node) {
  return improving_.read(use, node.depth, node.frame.improving, node.frame.key);
}

inline NodeTraits Tree::traits_of(const Node& node) const {
  const Frame& frame = node.frame;
  const TableEntry& entry = node.entry;
  const int verdict = !entry.decides(node.beta) ? 0 : entry.score >= node.beta ? 1 : -1;
  return {volatility_.squeezed(p_, frame.static_eval - node.beta), verdict,
          entry.move && !frame.is_capture(entry.move), node.type == NodeType::kCut,
          frame.back(1).move_count};
}

template <bool kStats>
[[gnu::always_inline]] inline Tree::MaybeScore Tree::reverse_futility(Node& node, int odds) {
  const Frame& frame = node.frame;
  if constexpr (kStats) statistics_->note_chance(kRfp, frame.improving);
  if (!with_improving(
          [&](int signal) { return odds >= reverse_futility_odds(p_, node.depth, signal); },
          [&] { return read_improving(kRfp, node); })) {
    return {};
  }
  if constexpr (kStats) note_fail_high(kRfp, node);
  return std::max(node.beta, frame.static_eval - volatility_.times(p_, p_.rfp_discount));
}

// Zugzwang hardly exists in shogi, so a null move that holds is not verified.
template <bool kStats>
[[gnu::always_inline]] inline Tree::MaybeScore Tree::null_move(Node& node, int odds) {
  Frame& frame = node.frame;
  if (frame.static_eval < node.beta || !frame.back(1).move) return {};
  if constexpr (kStats) statistics_->note_chance(kNmp, frame.improving);
  if (!with_improving([&](int signal) { return odds >= null_move_odds(p_, signal); },
                      [&] { return read_improving(kNmp, node); })) {
    return {};
  }
  play_null_move(frame);
  const int score = -search<false, kStats>(frame.next(), -node.beta, 1 - node.beta,
                                           null_move_depth(p_, node.depth), false);
  if (score < node.beta) return {};
  if constexpr (kStats) note_fail_high(kNmp, node);
  return is_win(score) ? node.beta : score;
}

}  // namespace yomikiri::search
