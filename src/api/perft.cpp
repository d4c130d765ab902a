#include "yomikiri/perft.h"

#include <algorithm>

#include "api/access.h"
#include "perft/perft.h"

namespace yomikiri {

PerftCounts count_sequences(const Position& position, int depth, const PerftOptions& options) {
  const perft::Counts counts = perft::count(
      PositionAccess::game(position).board(), depth,
      {.threads = std::max(options.threads, 1), .hash_bytes = affordable_bytes(options.hash_mib)});
  if (counts.nodes >> 64 != 0) throw std::overflow_error("the count does not fit in 64 bits");
  const auto narrow = [](perft::Count count) { return static_cast<std::uint64_t>(count); };
  return {narrow(counts.nodes), narrow(counts.captures), narrow(counts.promotions),
          narrow(counts.checks), narrow(counts.checkmates)};
}

}  // namespace yomikiri
