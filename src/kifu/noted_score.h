// The scores that programs leave in the comments of a record.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace yomikiri::kifu {

// A player's score is from the search that chose the move. An analyst's is of the position after.
enum class Scorer : std::uint8_t { kPlayer, kAnalyst };

// For Black.
struct NotedScore {
  bool is_mate = false;
  int value = 0;  // Centipawns, or plies to the mate: never 0, and negative if Black is mated

  bool operator==(const NotedScore&) const = default;
};

// In the words of ShogiHome, which are ours, or of floodgate: "* 130 +7776FU -8384FU".
std::optional<NotedScore> noted_score(std::string_view comment, Scorer scorer);

}  // namespace yomikiri::kifu
