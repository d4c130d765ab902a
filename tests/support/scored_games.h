#pragma once

#include <filesystem>

#include "eval/material.h"
#include "support/random_games.h"
#include "train/data/shard_series.h"

namespace yomikiri::test {

// A random game, scored by material.
inline train::ScoredGame scored_game(std::uint32_t number, int plies = 80) {
  constexpr int kOpening = 6;
  const Game game = random_game(number, kOpening + plies);
  train::ScoredGame scored{
      game.board_at(kOpening), {}, number, kOpening + 1, static_cast<int>(number % 3) - 1};
  for (int ply = kOpening; ply < game.plies(); ++ply) {
    const auto score = static_cast<std::int16_t>(material_balance(game.board_at(ply)));
    scored.moves.push_back({game.moves()[ply], score});
  }
  return scored;
}

inline std::vector<std::filesystem::path> write_shards(const std::filesystem::path& folder,
                                                       int games, int positions_per_shard) {
  train::ShardSeries series(folder, 1, positions_per_shard);
  for (int number = 0; number < games; ++number) series.add(scored_game(number));
  return series.paths();
}

}  // namespace yomikiri::test
