// A count of every depth up to some last one, as a list of units that processes can share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "perft/frontier/counter.h"

namespace yomikiri::perft {

struct Job {
  // `split_ply` replaces the usual one of the last depth. Throws InputError.
  static Job plan(const Board& root, int depth, const Options& options,
                  std::optional<int> split_ply = {});

  int depth() const { return static_cast<int>(splits.size()); }
  const Split& split(int of_depth) const { return splits[of_depth - 1]; }

  // Counts the units of one depth that `source` gives, which must all be `wanted`.
  void count(int of_depth, const Options& options, const UnitFilter& wanted,
             const UnitSource& source, const UnitSink& sink, SubtreeCounter count_below = {}) const;

  Board root;
  Columns columns = Columns::kAll;
  std::vector<Split> splits;  // From depth 1 on
};

// What `other` counts differently, such as "depth 9, not 10". Splits are not compared.
std::optional<std::string> difference(const Job& job, const Job& other);

}  // namespace yomikiri::perft
