// What the program asks of a device, and how it finds one in the CUDA module.
#pragma once

#include <cstdint>
#include <span>

#include "perft/cuda/position.h"
#include "perft/cuda/tables.h"

namespace yomikiri::perft::cuda {

inline constexpr std::uint64_t kTooMany = UINT64_MAX;

struct Sums {
  std::uint64_t nodes;  // kTooMany if they do not fit, and then the rest say nothing
  std::uint64_t captures;
  std::uint64_t promotions;
  std::uint64_t checks;
  std::uint64_t checkmates;
};

class Counter {
 public:
  virtual ~Counter() = default;

  // The sequences of `plies` plies, at least one, from each position. One thread may call it at a
  // time. Returns null, or why the device failed.
  virtual const char* count(std::span<const Position> positions, int plies,
                            std::span<Sums> sums) noexcept = 0;
};

// The module's symbol. The caller owns the counter. Any change to the types above needs a new
// number here, so that an older module is refused.
using OpenCounter = Counter*(const Tables& tables);
inline constexpr const char* kOpenCounter = "yomikiri_open_counter_1";

}  // namespace yomikiri::perft::cuda
