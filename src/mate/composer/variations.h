// The other defences (変化), each with its mate.
#pragma once

#include <span>
#include <vector>

#include "mate/composer/line_finder.h"

namespace yomikiri::mate {

struct Variation {
  int ply = 0;              // Of the defence, from 1 at the start of the problem
  std::vector<Move> moves;  // From the defence to the mate
  Hand left_in_hand{};
  std::vector<Variation> variations{};

  int length() const { return ply - 1 + static_cast<int>(moves.size()); }
};

struct VariationTree {
  // Variations of variations are left out beyond this many in all, the most deeply nested first.
  static constexpr std::size_t kMostNested = 500;

  std::vector<Variation> variations;  // Of the answer, by ply. Futile interpositions are not there.
  bool is_cut = false;                // At the limit
  bool settled = false;               // Each is there, with its shortest mate
};

// One round of `finder`. Returns `tree.settled`.
bool grow_variations(LineFinder& finder, const Board& start, std::span<const Move> answer,
                     VariationTree& tree);

}  // namespace yomikiri::mate
