#pragma once

#include <cstdint>

#include "search/heuristics/history.h"
#include "search/heuristics/improving.h"
#include "shogi/moves/checks.h"

namespace yomikiri::search {

// One ply of the line being searched. Frames lie in one array, with blank ones before the root.
struct Frame {
  static constexpr int kLookBack = 7;

  Board board;
  KingSafety safety;  // These two are set by prepare_moves()
  Checks checks;

  std::uint64_t key = 0;
  std::uint64_t board_key = 0;
  std::uint32_t placement_keys = 0;  // Low half: pawns. High half: kings, golds and silvers.
  int ply = 0;
  bool in_check = false;
  bool was_pv = false;
  bool table_hit = false;
  bool prepared = false;

  int static_eval = kNoScore;
  int improving = 0;
  int move_count = 0;
  int cutoffs = 0;  // At this ply, since the grandparent was entered
  Move excluded{};  // Left out, to see whether it is singular

  // The move being searched from here; no move for a null move.
  Move move{};
  PieceType captured = kNoType;
  int move_piece_to = 0;
  int move_history = 0;
  int move_reduction = 0;  // In plies
  ContinuationHistory* continuation = nullptr;

  Frame& back(int plies) { return this[-plies]; }
  const Frame& back(int plies) const { return this[-plies]; }
  Frame& next() { return this[1]; }

  bool is_capture(Move candidate) const { return board.at(candidate.to()) != kNoPiece; }

  // How a piece-to here has fared after the move `plies` ago.
  int continuation_history(int plies, int piece_to) const {
    return (*back(plies).continuation)[piece_to].value;
  }

  EvalTrend trend() const { return {static_eval, back(2).static_eval, back(4).static_eval}; }

  // The value of `improving`, once `static_eval` is known.
  int improving_signal(const Parameters& p, bool dynamic) const {
    if (!dynamic) return boolean_improving(trend());
    const RecentMoves recent{back(1).captured != kNoType || back(2).captured != kNoType,
                             back(1).move.is_drop() || back(2).move.is_drop()};
    return dynamic_improving(p, trend(), recent,
                             back(back(2).static_eval != kNoScore ? 2 : 4).improving);
  }

  // Most nodes end before they look at a move, so this work waits until one does.
  void prepare_moves() {
    if (prepared) return;
    prepared = true;
    safety = king_safety(board, board.side());
    checks = Checks(board);
  }

  FeatureKeys feature_keys() const {
    const std::uint64_t kings = board.king(kBlack) * 82 + board.king(kWhite);
    const std::uint64_t moves = back(1).move_piece_to * kPieceToCount + back(2).move_piece_to;
    const auto mix = [](std::uint64_t bits) {
      return static_cast<std::uint16_t>(bits * 0x9E3779B97F4A7C15 >> 48);
    };
    return {static_cast<std::uint16_t>(placement_keys),
            static_cast<std::uint16_t>(placement_keys >> 16), mix(key - board_key + kings),
            mix(moves)};
  }
};

}  // namespace yomikiri::search
