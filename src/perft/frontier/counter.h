// Counts what lies below a frontier, unit by unit.
#pragma once

#include <functional>
#include <vector>

#include "perft/frontier/frontier.h"
#include "perft/kernel/table.h"

namespace yomikiri::perft {

// As large as is useful for `remaining` plies below `frontier`, and as memory allows.
CountTable table_below(const Frontier& frontier, int remaining, const Options& options);

// The sequences of one depth that pass through one unit.
struct UnitResult {
  int depth = 0;
  int unit = 0;
  double seconds = 0;
  std::vector<std::pair<int, Counts>> branches;  // In order, without the empty ones
};

using UnitSink = std::function<void(const UnitResult&)>;  // Threads may call it side by side

// Counts the sequences of `depth` plies, at least one, from a position.
using SubtreeCounter = std::function<Counts(const KeyedBoard& position, int depth)>;

// `depth` is beyond the frontier, or both are 1. By default subtrees are counted the fast way.
void count_units(const Frontier& frontier, int depth, const Options& options,
                 const UnitSource& source, const UnitSink& sink, SubtreeCounter count_below = {});

// Adds units up.
class BranchTotals {
 public:
  explicit BranchTotals(const Board& root);

  void add(const UnitResult& result);
  const std::vector<Branch>& branches() const { return branches_; }

 private:
  std::vector<Branch> branches_;
};

}  // namespace yomikiri::perft
