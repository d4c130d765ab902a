#pragma once

#include "shogi/moves/movegen.h"

namespace yomikiri::mate {

// Writes every legal move that gives check, and returns their end. A promotion comes straight
// before the same move without it.
Move* generate_checks(const Board& board, Move* out);

// Writes the legal moves of a side in check, and returns their end. The drops come last, from the
// king outward and the cheapest first.
Move* generate_evasions(const Board& board, Move* out);

}  // namespace yomikiri::mate
