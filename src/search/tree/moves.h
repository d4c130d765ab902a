// A node's moves: which are searched, how deeply, and what comes of it.
#pragma once

#include <algorithm>
#include <cassert>

#include "search/heuristics/reductions.h"
#include "search/tree/node.h"

namespace yomikiri::search {

template <bool kPv, bool kRoot, bool kStats>
int Tree::search_moves(Node& node) {
  Frame& frame = node.frame;
  const TableEntry& entry = node.entry;
  MovePicker picker(p_, histories(), frame, entry.move, MoveSet::kAll,
                    kRoot ? NonPromotions::kAll : non_promotions_, evaluator_.policy());
  const int shared_reduction = node_reduction(
      p_, {kPv, frame.was_pv, node.cut, static_cast<bool>(entry.move),
           entry.move && frame.is_capture(entry.move),
           entry.score != kNoScore && entry.score > node.alpha, entry.depth >= node.depth});
  SearchedMoves quiets;
  SearchedMoves captures;
  int move_count = 0;
  while (const Move next = picker.next()) {
    if (next == frame.excluded) continue;
    [[maybe_unused]] auto root_move = root_moves_.end();
    if constexpr (kRoot) {
      root_move = std::ranges::find(root_moves_, next, &RootMove::move);
      if (root_move == root_moves_.end()) continue;
    }
    frame.move_count = ++move_count;
    Candidate move = candidate(frame, next);
    move.depth = node.depth - 1;
    move.reduction =
        late_move_reduction(p_, node.depth, move_count, improving_.lmr(frame.improving),
                            kPv ? 256 * (node.beta - node.alpha) / root_window_ : 0);
    move.reduction -= p_.lmr_policy * picker.prior();
    if constexpr (!kRoot) {
      if (!is_loss(node.best_score) && prune<kStats>(node, move, picker)) continue;
      if (next == entry.move) {
        if (const MaybeScore score = extend_if_singular<kPv, kStats>(node, move)) return *score;
        frame.move_count = move_count;
      }
    }
    move.reduction += shared_reduction;

    [[maybe_unused]] const std::uint64_t nodes_before = nodes_;
    const int score = search_move<kPv, kStats>(node, move);
    if (aborted_) return 0;
    assert(is_score(score));
    if constexpr (kRoot) {
      root_move->nodes += nodes_ - nodes_before;
      update_root_move(*root_move, node, score);
    }

    node.best_score = std::max(node.best_score, score);
    if (score <= node.alpha) {
      (move.victim != kNoType ? captures : quiets).add(next);
      continue;
    }
    node.best_move = next;
    if constexpr (kPv) extend_pv(frame.ply, next);
    if (score >= node.beta) {
      ++frame.cutoffs;
      break;
    }
    node.alpha = score;
    // With one good move in hand, the others are less likely to matter.
    if (!kRoot && node.depth > 2 && node.depth < 14 && !is_decisive(score)) node.depth -= 2;
  }
  if (move_count == 0) node.best_score = frame.excluded ? node.alpha : mated_in(frame.ply);
  if constexpr (!kRoot) return finish_node<kPv, kStats>(node, quiets, captures);
  learn_from_best_move(node, quiets, captures);
  return node.best_score;
}

template <bool kStats>
[[gnu::always_inline]] inline bool Tree::prune(Node& node, const Candidate& move,
                                               MovePicker& picker) {
  const Frame& frame = node.frame;
  if (frame.move_count >= move_count_limit(p_, node.depth, improving_.lmp(frame.improving))) {
    if (!kStats || !spares_quiets(node)) picker.skip_quiets();
  }
  if (picker.prior() < lowest_prior(p_, node.depth)) return true;
  const int reduced_depth = move.depth - move.reduction / kOnePly;
  return move.victim != kNoType || move.gives_check ? prune_forcing(node, move, reduced_depth)
                                                    : prune_quiet(node, move, reduced_depth);
}

inline bool Tree::prune_forcing(Node& node, const Candidate& move, int reduced_depth) {
  const Frame& frame = node.frame;
  const int history = histories().capture[move.piece_to][move.victim].value;
  if (!move.gives_check && !frame.in_check && reduced_depth < 7) {
    const int gain =
        material_gain(frame.board, move.move) + capture_futility_margin(p_, reduced_depth, history);
    if (frame.static_eval + gain <= node.alpha) return true;
  }
  return !see_ge(frame.board, move.move, -forcing_loss_allowed(p_, node.depth, history));
}

inline bool Tree::prune_quiet(Node& node, const Candidate& move, int reduced_depth) {
  const Frame& frame = node.frame;
  const int continuation =
      frame.continuation_history(1, move.piece_to) + frame.continuation_history(2, move.piece_to);
  if (continuation < -p_.history_prune_per_depth * node.depth) return true;
  const int history = continuation + 2 * histories().of_quiet(frame.board.side(), move.move).value;
  reduced_depth += history / p_.history_per_ply;
  if (!frame.in_check && reduced_depth < 12) {
    const int futility_value =
        frame.static_eval + material_gain(frame.board, move.move) +
        futility_margin(p_, reduced_depth, static_cast<bool>(node.best_move));
    if (futility_value <= node.alpha) {
      if (!is_win(futility_value)) node.best_score = std::max(node.best_score, futility_value);
      return true;
    }
  }
  return !see_ge(frame.board, move.move, -quiet_loss_allowed(p_, reduced_depth));
}

// Searches the node again without its table move. If no other comes near, that move is extended; if
// another also beats beta, the node fails high at once.
template <bool kPv, bool kStats>
Tree::MaybeScore Tree::extend_if_singular(Node& node, Candidate& move) {
  Frame& frame = node.frame;
  const TableEntry& entry = node.entry;
  if (node.depth < p_.singular_min_depth + (frame.was_pv ? 1 : 0) || frame.excluded ||
      !entry.is_lower_bound() || entry.depth < node.depth - 3 || is_decisive(entry.score) ||
      frame.ply >= 2 * root_depth_) {
    return {};
  }
  const int singular_beta = entry.score - singular_margin(p_, node.depth, frame.was_pv && !kPv);
  frame.excluded = move.move;
  const int score =
      search<false, kStats>(frame, singular_beta - 1, singular_beta, move.depth / 2, node.cut);
  frame.excluded = Move{};
  if (score < singular_beta) {
    move.depth += singular_extension(p_, singular_beta - score, kPv, move.victim != kNoType);
  } else if (score >= node.beta && !is_decisive(score)) {
    return score;
  } else if (entry.score >= node.beta) {
    move.depth -= 3;
  } else if (node.cut) {
    move.depth -= 2;
  }
  return {};
}

// Principal variation search: after the first move, a null window shows whether one is better.
template <bool kPv, bool kStats>
[[gnu::always_inline]] inline int Tree::search_move(Node& node, Candidate move) {
  Frame& frame = node.frame;
  Frame& child = frame.next();
  const bool first = frame.move_count == 1;
  const bool is_table_move = move.move == node.entry.move;
  frame.move_history = history_of(frame, move);
  move.reduction += move_reduction(
      p_, {frame.move_count, frame.move_history, is_table_move, move.gives_check, child.cutoffs});
  play(frame, move);

  int score = 0;
  if (!first && node.depth >= 2) {
    score = search_late_move<kPv, kStats>(node, move);
  } else if (!first || !kPv) {
    const int depth = move.depth - early_move_reduction(move.reduction, move.depth);
    score = -search<false, kStats>(child, -node.alpha - 1, -node.alpha, depth, !node.cut);
  }
  if (kPv && (first || score > node.alpha)) {
    // A line that was searched further before is not cut short by the horizon.
    if (is_table_move && node.entry.depth > 1 && frame.ply < 2 * root_depth_) {
      move.depth = std::max(move.depth, 1);
    }
    score = -search<true, kStats>(child, -node.beta, -node.alpha, move.depth, false);
  }
  undo();
  return score;
}

// The move has been played. A reduced search comes first, and a full one if that beats alpha.
template <bool kPv, bool kStats>
[[gnu::always_inline]] inline int Tree::search_late_move(Node& node, Candidate& move) {
  Frame& frame = node.frame;
  const int deepest = move.depth + (frame.ply < 2 * root_depth_ ? 1 : 0);
  const int depth =
      std::max(1, std::min(move.depth - move.reduction / kOnePly, deepest)) + (kPv ? 1 : 0);
  frame.move_reduction = move.depth - depth;
  int score = -search<false, kStats>(frame.next(), -node.alpha - 1, -node.alpha, depth, true);
  frame.move_reduction = 0;
  if constexpr (kStats) note_late_move(node, move.depth, depth < move.depth && score <= node.alpha);
  if (score <= node.alpha) return score;

  move.depth += research_adjustment(p_, move.depth, score - node.best_score, depth < move.depth);
  if (move.depth > depth) {
    score =
        -search<false, kStats>(frame.next(), -node.alpha - 1, -node.alpha, move.depth, !node.cut);
  }
  if (move.victim == kNoType)
    update_continuation_histories(frame, move.piece_to, p_.bonus_late_move);
  return score;
}

inline void Tree::update_root_move(RootMove& root_move, const Node& node, int score) {
  const bool first = node.frame.move_count == 1;
  if (!first && score <= node.alpha) return;
  root_move.rank = score;
  root_move.average = root_move.average == kNoScore ? score : (root_move.average + score) / 2;
  best_move_changes_ += first ? 0 : 1;

  Line& line = root_move.line;
  line.depth = root_depth_;
  line.selective_depth = std::max(selective_depth_, 1);
  line.score = is_decisive(score) ? score : std::clamp(score, node.alpha, node.beta);
  line.bound = score >= node.beta    ? Bound::kLower
               : score <= node.alpha ? Bound::kUpper
                                     : Bound::kExact;
  // Outside the window the line breaks off, and the one from before says more.
  if (line.bound != Bound::kExact && line.pv.size() > 1) return;
  line.pv.resize(1);
  for (const Move* move = pv_[1].data(); *move; ++move) line.pv.push_back(*move);
}

template <bool kPv, bool kStats>
[[gnu::always_inline]] inline int Tree::finish_node(Node& node, const SearchedMoves& quiets,
                                                    const SearchedMoves& captures) {
  Frame& frame = node.frame;
  const bool fails_high = node.best_score >= node.beta;
  if constexpr (kStats) note_moves(node);
  // A shallow search overstates by how much it fails high.
  if (fails_high && !is_decisive(node.best_score) && !is_decisive(node.beta)) {
    node.best_score = (node.best_score * node.depth + node.beta) / (node.depth + 1);
  }
  if (node.best_move) {
    learn_from_best_move(node, quiets, captures);
  } else if (frame.move_count > 0) {
    learn_from_fail_low(node);
    frame.was_pv = frame.was_pv || frame.back(1).was_pv;
  }
  if (frame.excluded) return node.best_score;

  const Bound bound = fails_high              ? Bound::kLower
                      : kPv && node.best_move ? Bound::kExact
                                              : Bound::kUpper;
  store(node, node.best_move, node.best_score, node.depth, bound);
  update_correction_history(node);
  return node.best_score;
}

}  // namespace yomikiri::search
