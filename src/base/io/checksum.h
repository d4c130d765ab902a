#pragma once

#include <cstdint>
#include <string_view>

namespace yomikiri {

// FNV-1a, which unlike std::hash is the same everywhere. `hash` continues an earlier checksum.
constexpr std::uint64_t checksum(std::string_view bytes, std::uint64_t hash = 0xCBF29CE484222325) {
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return hash;
}

}  // namespace yomikiri
