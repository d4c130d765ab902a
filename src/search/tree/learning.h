// What the result of a node teaches the histories.
#pragma once

#include "search/tree.h"

namespace yomikiri::search {

// How well a move has done, as a guide to its reduction.
inline int Tree::history_of(const Frame& frame, const Candidate& move) {
  if (move.victim != kNoType) {
    return 4 * kCaptureValues[move.victim] + histories().capture[move.piece_to][move.victim].value;
  }
  return 2 * histories().of_quiet(frame.board.side(), move.move).value +
         frame.continuation_history(1, move.piece_to) +
         frame.continuation_history(2, move.piece_to);
}

inline void Tree::update_continuation_histories(Frame& frame, int piece_to, int bonus) {
  const auto update = [&](int plies, int weight) {
    if (frame.back(plies).move)
      (*frame.back(plies).continuation)[piece_to].add(bonus * weight / 16);
  };
  update(1, 18);
  update(2, 11);
  if (frame.in_check) return;  // An evasion owes nothing to older moves.
  update(3, 5);
  update(4, 9);
  update(6, 7);
}

inline void Tree::update_quiet_histories(Frame& frame, Move move, int bonus) {
  histories().of_quiet(frame.board.side(), move).add(bonus);
  update_continuation_histories(frame, piece_to_index(frame.board, move), bonus * 15 / 16);
}

// Whether the move that led here was quiet, and among the first `count` of its node.
inline bool follows_early_quiet(const Frame& frame, int count) {
  const Frame& parent = frame.back(1);
  return parent.move && parent.captured == kNoType && parent.move_count <= count;
}

inline void Tree::learn_from_best_move(const Node& node, const SearchedMoves& quiets,
                                       const SearchedMoves& captures) {
  if (!node.best_move) return;
  Frame& frame = node.frame;
  const int bonus = history_bonus(p_, node.depth) + (node.best_move == node.entry.move ? 320 : 0);
  const int malus = std::max(history_malus(p_, node.depth) - 20 * frame.move_count, 100);
  if (frame.is_capture(node.best_move)) {
    histories().of_capture(frame.board, node.best_move).add(bonus * 5 / 4);
  } else {
    update_quiet_histories(frame, node.best_move, bonus);
    for (const Move move : quiets.all()) update_quiet_histories(frame, move, -malus);
  }
  for (const Move move : captures.all()) histories().of_capture(frame.board, move).add(-malus);

  // The parent's favourite has been refuted.
  if (follows_early_quiet(frame, frame.back(1).table_hit ? 2 : 1)) {
    update_continuation_histories(frame.back(1), frame.back(1).move_piece_to, -malus * 5 / 8);
  }
}

// The move that led here was good, and the more surprisingly so, the more it earns.
inline void Tree::learn_from_fail_low(const Node& node) {
  const Frame& frame = node.frame;
  Frame& parent = node.frame.back(1);
  if (!parent.move) return;
  if (parent.captured != kNoType) {
    histories().capture[parent.move_piece_to][parent.captured].add(1000);
    return;
  }
  int surprise = std::min(60 * node.depth, 500) - 220 - parent.move_history / 100;
  if (parent.move_count > 8) surprise += 180;
  if (!frame.in_check && node.best_score <= frame.static_eval - 100) surprise += 145;
  if (!parent.in_check && node.best_score <= -parent.static_eval - 75) surprise += 145;
  if (surprise <= 0) return;
  const int bonus = history_bonus(p_, node.depth) * surprise / 128;
  update_continuation_histories(parent, parent.move_piece_to, bonus * 3 / 2);
  histories().of_quiet(parent.board.side(), parent.move).add(bonus * 7 / 8);
}

// Enough of a test to keep a colliding position's move within the histories.
inline bool moves_own_piece(const Board& board, Move move) {
  if (move.is_drop()) return true;
  return board.pieces(board.side()).contains(move.from());
}

inline void Tree::learn_from_table_cutoff(const Node& node) {
  Frame& frame = node.frame;
  const Move move = node.entry.move;
  if (!move) return;
  if (!frame.is_capture(move) && moves_own_piece(frame.board, move))
    update_quiet_histories(frame, move, history_bonus(p_, node.depth));
  if (follows_early_quiet(frame, 3)) {
    update_continuation_histories(frame.back(1), frame.back(1).move_piece_to, -2100);
  }
}

// A quiet move that raised the static evaluation is worth trying earlier.
inline void Tree::learn_from_evaluation(const Node& node) {
  const Frame& parent = node.frame.back(1);
  if (!parent.move || parent.in_check || parent.captured != kNoType || node.frame.excluded) return;
  const int gain = -node.frame.static_eval - parent.static_eval;
  histories()
      .of_quiet(parent.board.side(), parent.move)
      .add(9 * (std::clamp(gain, -200, 160) + 58));
}

inline void Tree::update_correction_history(const Node& node) {
  const Frame& frame = node.frame;
  if (frame.in_check || (node.best_move && frame.is_capture(node.best_move))) return;
  // A bound says something only about an evaluation on the wrong side of it.
  const int error = node.best_score - frame.static_eval;
  if ((error > 0) != static_cast<bool>(node.best_move)) return;
  histories().update_correction(frame.board.side(), frame.feature_keys(), error, node.depth);
}

}  // namespace yomikiri::search
