#pragma once

#include <cstdint>
#include <vector>

#include "perft/ledger.h"

namespace yomikiri::perft {

struct AuditedUnit {
  int unit = 0;
  Counts recorded;
  Counts recounted;
  bool agrees = false;  // Under every first move
};

// Recounts up to `count` finished units of `depth` by count_plainly(), in order. `seed` draws them,
// among those that hold sequences while there are any, and makes the keys that find their
// positions.
std::vector<AuditedUnit> audit(const Ledger& ledger, int depth, int count, std::uint64_t seed,
                               Options options);

}  // namespace yomikiri::perft
