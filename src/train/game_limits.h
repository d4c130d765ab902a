// When a game of self-play is over, beside the rules.
#pragma once

namespace yomikiri::train {

inline constexpr int kDrawnAfterPlies = 400;
inline constexpr int kWinningScore = 2200;  // Ends a game once it has held for kWinningPlies
inline constexpr int kWinningPlies = 4;

// For how many plies one side has held a winning score. `before` is that of the ply before.
constexpr int winning_plies_after(int plies, int before, int score) {
  if (-kWinningScore < score && score < kWinningScore) return 0;
  return (before > 0) != (score > 0) ? plies + 1 : 1;
}

}  // namespace yomikiri::train
