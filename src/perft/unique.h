#pragma once

#include <cstdint>

#include "perft/perft.h"

namespace yomikiri::perft {

// The distinct positions after exactly `depth` plies. Those that do not fit `options.hash_bytes`
// at once are counted in several passes. Throws InputError if that is 0.
std::uint64_t count_unique(const Board& root, int depth, const Options& options);

}  // namespace yomikiri::perft
