#pragma once

#include <cstddef>
#include <cstdint>

namespace yomikiri {

// Spreads keys over [0, size) by their high bits, in the same way on every machine.
constexpr std::size_t hash_index(std::uint64_t key, std::size_t size) {
  if constexpr (sizeof size == 4) {  // Where a 128-bit product is a library call
    return ((key >> 32) * size + ((key & 0xFFFFFFFF) * size >> 32)) >> 32;
  } else {
    return static_cast<std::size_t>((static_cast<unsigned __int128>(key) * size) >> 64);
  }
}

}  // namespace yomikiri
