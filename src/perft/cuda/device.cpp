#include "perft/cuda/device.h"

#include <stdexcept>

#include "perft/cuda/encoding.h"
#include "perft/plain.h"
#include "shogi/rules/game.h"

namespace yomikiri::perft {

Device::Device(const std::function<cuda::Counter*()>& open_counter) {
  for (Channel& channel : channels_) channel.counter.reset(open_counter());
  constexpr int kPlies = 3;  // The fewest that take every kernel
  const Board start = Game().board();
  const cuda::Position position = cuda::encode(start);
  if (count({&position, 1}, kPlies, Columns::kAll)[0] !=
      count_plainly(start, kPlies, Columns::kAll)) {
    throw std::runtime_error("its count of the starting position is wrong");
  }
}

std::vector<Counts> Device::count(std::span<const cuda::Position> positions, int plies,
                                  Columns columns) {
  std::vector<cuda::Sums> sums(positions.size());
  {
    Channel& channel = channels_[calls_++ % channels_.size()];
    const std::lock_guard lock(channel.mutex);
    if (const char* failure = channel.counter->count(positions, plies, sums)) {
      throw std::runtime_error(failure);
    }
  }
  std::vector<Counts> counts;
  counts.reserve(sums.size());
  for (const cuda::Sums& sum : sums) {
    if (sum.nodes == cuda::kTooMany) {
      throw std::overflow_error(
          "a GPU counts fewer than 2^64 sequences below a position: split at a deeper ply");
    }
    counts.push_back(columns == Columns::kNodes ? Counts{sum.nodes}
                                                : Counts{sum.nodes, sum.captures, sum.promotions,
                                                         sum.checks, sum.checkmates});
  }
  return counts;
}

}  // namespace yomikiri::perft
