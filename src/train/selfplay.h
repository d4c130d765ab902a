#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "base/progress.h"
#include "base/random.h"
#include "search/settings.h"
#include "shogi/rules/game.h"

namespace yomikiri::train {

class Device;

// A table that fits the cache is worth more to tiny searches than a large one.
inline constexpr std::int64_t kSelfPlayHashMib = 2;

struct SelfPlayPlan {
  std::filesystem::path folder;
  std::uint64_t seed = 1;
  std::int64_t positions = 1'000'000;   // With those that the folder has from this seed
  std::int64_t nodes = 300;             // A move; the iteration that passes this is finished
  search::Settings settings;            // With the number of games at a time as `threads`
  std::int64_t candidates = 20;         // Quiet moves that a search starts with; 0: all
  std::vector<std::string> openings{};  // For parse_game(); none is over. Empty: random ones
  std::shared_ptr<Device> device{};     // Null: the threads play
};

struct SelfPlayReport {
  std::vector<std::filesystem::path> shards;
  std::int64_t games = 0;
  std::int64_t positions = 0;

  // Of this run alone
  std::int64_t new_games = 0;
  std::int64_t new_positions = 0;
  std::int64_t draws = 0;
  std::uint64_t nodes = 0;
  double seconds = 0;
};

// Adds random moves to a game that is not over, nor is it after them.
void play_at_random(Game& game, int plies, Random& random);

// Throws InputError.
SelfPlayReport play_self(const SelfPlayPlan& plan, const ProgressCallback& on_progress);

}  // namespace yomikiri::train
