#pragma once

#include <cstdint>
#include <vector>

#include "perft/journal/merged_journal.h"

namespace yomikiri::perft {

struct AuditedUnit {
  int unit = 0;
  Counts recorded;
  Counts recounted;
  bool agrees = false;  // Under every first move
};

// Recounts up to `count` finished units of `depth` by count_plainly(). `seed` draws them, and makes
// the keys that find their positions. A unit that is wrongly recorded as empty is always listed.
std::vector<AuditedUnit> audit(const MergedJournal& journal, int depth, int count,
                               std::uint64_t seed, Options options);

}  // namespace yomikiri::perft
