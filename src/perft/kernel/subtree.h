#pragma once

#include <functional>

#include "perft/counts.h"
#include "perft/kernel/keys.h"
#include "perft/kernel/table.h"

namespace yomikiri::perft {

// Counts the sequences of `depth` plies, at least one, on the calling thread. A table that is
// enabled must always be used with the same columns. `poll` is called at each position with four
// plies or more below it.
Counts count_subtree(const KeyedBoard& root, int depth, Columns columns, CountTable& table,
                     const std::function<void()>& poll = {});

}  // namespace yomikiri::perft
