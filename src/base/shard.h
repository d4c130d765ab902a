#pragma once

#include <cstdint>
#include <string_view>

namespace yomikiri {

// One of `count` shares of a job's numbered parts. Index 0 is the same share as `count`, so that an
// array of jobs may number them from 0 or from 1.
struct Shard {
  int index = 1;
  int count = 1;

  bool holds(std::int64_t part) const { return part % count == index % count; }
};

// Reads "I/N". Throws InputError.
Shard parse_shard(std::string_view text);

}  // namespace yomikiri
