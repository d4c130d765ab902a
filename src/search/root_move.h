#pragma once

#include <cstdint>
#include <vector>

#include "search/settings.h"

namespace yomikiri::search {

struct RootMove {
  explicit RootMove(Move first) : move(first) { line.pv = {first}; }

  Move move;
  int rank = -kInfinite;    // Its score in the latest search, unless a better move was known
  int average = kNoScore;   // Of recent scores
  std::uint64_t nodes = 0;  // Spent on it
  Line line;                // The last that was found; of depth 0 if none was
};

}  // namespace yomikiri::search
