#pragma once

#include <cstddef>
#include <cstdint>

namespace yomikiri::kifu {

// One line of play is limited to kMaxGamePlies.
inline constexpr std::size_t kMaxFileBytes = std::size_t{32} << 20;
inline constexpr int kMaxMovesInFile = 1'000'000;  // With variations and endings
inline constexpr int kMaxGamesInFile = 50'000;
inline constexpr int kMaxVariationDepth = 500;
inline constexpr int kMaxHeaders = 500;
inline constexpr std::int64_t kMaxMoveSeconds = 999'999'999;

}  // namespace yomikiri::kifu
