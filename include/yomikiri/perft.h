#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "yomikiri/position.h"

namespace yomikiri {

// Move sequences, and those whose last move captures, promotes, checks or mates.
struct PerftCounts {
  std::uint64_t nodes = 0;
  std::uint64_t captures = 0;
  std::uint64_t promotions = 0;
  std::uint64_t checks = 0;
  std::uint64_t checkmates = 0;
};

struct PerftOptions {
  int threads = 1;
  std::size_t hash_mib = 256;  // 0: no table

  // Gets the share that is done of the present stage, often, on the caller's thread. What it throws
  // ends the count, and is passed on.
  std::function<void(double)> on_progress{};
};

// Throws InputError unless the depth is from 1 to 30, and std::overflow_error past 64 bits.
PerftCounts count_sequences(const Position& position, int depth, const PerftOptions& options = {});

// The same count, split by first move.
std::map<std::string, PerftCounts> count_by_first_move(const Position& position, int depth,
                                                       const PerftOptions& options = {});

}  // namespace yomikiri
