#pragma once

#include <algorithm>
#include <cstddef>

namespace yomikiri {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

// The cores this process may use, after its affinity mask and its container's quota.
int available_cores();

// The bytes this process could still take, after its container's limit.
std::size_t available_memory();

// As much of a wanted table as leaves the system some room.
inline std::size_t affordable_bytes(std::size_t mebibytes) {
  const std::size_t most = std::max<std::size_t>(available_memory() / kMebibyte / 4 * 3, 1);
  return std::min(mebibytes, most) * kMebibyte;
}

}  // namespace yomikiri
