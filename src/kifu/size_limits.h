// Each is for one game. A file may hold any number of them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace yomikiri::kifu {

// One line of play is limited to kMaxGamePlies.
inline constexpr std::size_t kMaxGameBytes = std::size_t{32} << 20;
inline constexpr int kMaxNodes = 1'000'000;  // Moves and endings, with all variations
inline constexpr int kMaxVariationDepth = 500;
inline constexpr int kMaxHeaders = 500;
inline constexpr std::int64_t kMaxMoveSeconds = 999'999'999;

}  // namespace yomikiri::kifu
