// The last one or two plies of a count, where nearly all the time goes.
#pragma once

#include "perft/counts.h"
#include "shogi/board.h"

namespace yomikiri::perft {

// With Columns::kNodes, the other columns are zero.
Tally count_one_ply(const Board& board, Columns columns);
Tally count_two_plies(const Board& board, Columns columns);

}  // namespace yomikiri::perft
