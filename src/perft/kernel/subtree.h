#pragma once

#include "perft/counts.h"
#include "perft/kernel/keys.h"
#include "perft/kernel/table.h"

namespace yomikiri::perft {

// Counts the sequences of `depth` plies, at least one, on the calling thread. A table that is
// enabled must always be used with the same columns.
Counts count_subtree(const KeyedBoard& root, int depth, Columns columns, CountTable& table);

}  // namespace yomikiri::perft
