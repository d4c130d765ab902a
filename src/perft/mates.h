#pragma once

#include <vector>

#include "perft/perft.h"

namespace yomikiri::perft {

inline constexpr std::size_t kMaxMatedPositions = 100'000;

struct MatedPosition {
  Count sequences = 0;
  std::vector<Move> example;  // One of them; the same on every run with the same options
};

// The distinct positions that `depth` plies end in checkmate, the most often reached first. Throws
// InputError if there are more than `limit`.
std::vector<MatedPosition> find_mates(const Board& root, int depth, const Options& options,
                                      std::size_t limit = kMaxMatedPositions);

}  // namespace yomikiri::perft
