// Counts below many positions at once, on a GPU.
#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "perft/counts.h"
#include "perft/cuda/counter.h"

namespace yomikiri::perft {

class Device {
 public:
  // Tries a small count, so that a card that cannot work is known before a long run. Throws
  // std::runtime_error.
  explicit Device(const std::function<cuda::Counter*()>& open_counter);

  // The sequences of `plies` plies, at least one, from each position. Threads may call it side by
  // side. Throws std::runtime_error, also for a position with 2^64 sequences.
  std::vector<Counts> count(std::span<const cuda::Position> positions, int plies, Columns columns);

 private:
  struct Channel {
    std::mutex mutex;
    std::unique_ptr<cuda::Counter> counter;
  };

  // While one waits for a copy or a total, the others keep the card busy.
  std::array<Channel, 4> channels_;
  std::atomic<std::size_t> calls_ = 0;
};

}  // namespace yomikiri::perft
