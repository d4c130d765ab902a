// Walking up and down the line that is searched.
#pragma once

#include <cassert>

#include "search/tree.h"
#include "shogi/zobrist.h"

namespace yomikiri::search {

// What a piece adds to a frame's placement keys.
inline std::uint32_t feature_bits(Piece piece, Square square) {
  constexpr std::uint32_t kPawnHalf = 0xFFFF;
  constexpr std::uint32_t kCastleHalf = 0xFFFF0000;
  static constexpr std::array<std::uint32_t, 16> kHalves = {
      0, kPawnHalf, 0, 0, kCastleHalf, 0, 0, kCastleHalf, kCastleHalf};
  return static_cast<std::uint32_t>(kZobrist.on_board(piece, square)) & kHalves[type_of(piece)];
}

inline Tree::Candidate Tree::candidate(const Frame& frame, Move move) {
  const Board& board = frame.board;
  return {move, type_of(board.at(move.to())), frame.checks.gives_check(board, move),
          piece_to_index(board, move)};
}

inline void Tree::play(Frame& frame, const Candidate& move) {
  const Board& board = frame.board;
  assert(is_legal(board, move.move));  // A move from the table too
  const Square to = move.move.to();
  Frame& child = frame.next();
  const std::uint64_t board_change = kZobrist.board_change(board, move.move);
  child.board_key = frame.board_key + board_change;
  child.key = frame.key + board_change + kZobrist.hand_change(board, move.move);
  table_.prefetch(child.key);

  child.placement_keys = frame.placement_keys ^ feature_bits(landed_piece(board, move.move), to);
  if (!move.move.is_drop()) {
    const Square from = move.move.from();
    child.placement_keys ^= feature_bits(board.at(from), from) ^ feature_bits(board.at(to), to);
  }
  frame.move = move.move;
  frame.captured = move.victim;
  frame.move_piece_to = move.piece_to;
  frame.continuation = &histories().after_move[move.piece_to];

  evaluator_.push(board, move.move);
  child.board = board;
  child.board.play(move.move);
  child.in_check = move.gives_check;
  if (move.gives_check) child.rough_eval = -frame.rough_eval - material_gain(board, move.move);
  child.prepared = false;
  repetitions_.record(child.ply, child.board_key, board.hand(~board.side()), move.gives_check);
  ++nodes_;
}

// Needs no undo().
inline void Tree::play_null_move(Frame& frame) {
  assert(!frame.in_check);
  const Color side = frame.board.side();
  Frame& child = frame.next();
  child.key = frame.key + kZobrist.turn_change(side);
  table_.prefetch(child.key);
  child.board_key = frame.board_key + kZobrist.turn_change(side);
  child.placement_keys = frame.placement_keys;
  child.board = frame.board;
  child.board.set_side(~side);
  child.in_check = false;
  child.prepared = false;
  frame.move = Move{};
  frame.captured = kNoType;
  frame.move_piece_to = 0;
  frame.continuation = &histories().after_no_move;
  repetitions_.record_null_move(child.ply, child.board_key, child.board.hand(~side));
}

inline int Tree::evaluate(const Frame& frame) {
  return std::clamp(evaluator_.evaluate(frame.board), -kMaxStaticScore, kMaxStaticScore);
}

inline void Tree::extend_pv(int ply, Move move) {
  Move* out = pv_[ply].data();
  *out++ = move;
  for (const Move* rest = pv_[ply + 1].data(); *rest;) *out++ = *rest++;
  *out = Move{};
}

}  // namespace yomikiri::search
