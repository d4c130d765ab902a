#pragma once

#include <cstddef>

namespace yomikiri {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

// The cores this process may use, after its affinity mask and its container's quota.
int available_cores();

// The bytes this process could still take, after its container's limit.
std::size_t available_memory();

}  // namespace yomikiri
