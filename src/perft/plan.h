#pragma once

#include "perft/frontier.h"
#include "perft/perft.h"
#include "perft/table.h"

namespace yomikiri::perft {

// Splits a count into units of work, and the memory between them and the table. At least one ply
// is left below the units.
struct Plan {
  Plan(const Board& root, int depth, const Options& options, bool by_first_move = false);

  Frontier frontier;
  int remaining = 0;  // Plies below each unit
  CountTable table;
};

}  // namespace yomikiri::perft
