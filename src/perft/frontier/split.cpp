#include "perft/frontier/split.h"

#include <algorithm>
#include <bit>

#include "perft/kernel/leaves.h"

namespace yomikiri::perft {
namespace {

// About log2 of the sequences of `plies` plies. Integers make every machine agree.
int size_bits(const Board& root, int plies) {
  const auto two_plies = static_cast<unsigned>(count_two_plies(root, Columns::kNodes).nodes);
  return static_cast<int>(std::bit_width(std::max(two_plies, 2U))) * plies / 2;
}

}  // namespace

Split split_at(const Board& root, int ply, bool grouped) {
  const int bits = size_bits(root, ply);
  const int unit_bits = std::max({bits / 2 - 3, std::min(bits - 2, grouped ? 8 : 10), 2});
  return {ply, std::min(1 << std::min(unit_bits, 20), kMaxUnits), grouped};
}

Split usual_split(const Board& root, int depth, bool merging) {
  const int deepest = depth - (merging ? 3 : 2);
  const int most_bits = merging ? 40 : 18;
  int ply = 1;
  while (ply < deepest && size_bits(root, ply + 1) <= most_bits) ++ply;
  return split_at(root, ply, merging);
}

}  // namespace yomikiri::perft
