// Counting by the definition: every move is listed, played and looked at.
#pragma once

#include "perft/counts.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::perft {

inline Counts describe_move(const Board& board, Move move, Columns columns) {
  if (columns == Columns::kNodes) return {1};
  const Board after = board.after(move);
  const bool checks = in_check(after);
  return {1, board.at(move.to()) != kNoPiece, move.is_promotion(), checks,
          checks && MoveList(after).empty()};
}

inline Counts count_plainly(const Board& board, int depth, Columns columns) {
  Counts counts;
  for (const Move move : MoveList(board)) {
    counts += depth == 1 ? describe_move(board, move, columns)
                         : count_plainly(board.after(move), depth - 1, columns);
  }
  return counts;
}

}  // namespace yomikiri::perft
