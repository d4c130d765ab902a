#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "base/shard.h"
#include "match/journal.h"
#include "match/results/standings.h"
#include "match/settings.h"

namespace yomikiri::match {

struct MatchPlan {
  std::array<EngineSpec, 2> engines;
  Conditions conditions;
  std::int64_t pairs = 50;  // Of all shards together
  Shard shard;
  std::optional<Sprt> sprt;
  std::optional<std::filesystem::path> journal;
  int concurrency = 1;

  // Shard 1 starts with pair 0.
  std::int64_t first_pair() const {
    return (std::int64_t{shard.index} + shard.count - 1) % shard.count;
  }
  std::int64_t pairs_of_shard() const {
    return (pairs + shard.count - 1 - first_pair()) / shard.count;
  }
};

// Never called from two threads at once. The standings include the game.
using GameObserver = std::function<void(const PlayedGame&, const Standings&)>;

// Plays what the journal lacks, until the pairs are done, the SPRT has a verdict or the process is
// interrupted. The games that the journal holds go to `on_resumed`. Throws InputError.
Standings play_match(MatchPlan plan, const GameObserver& on_game,
                     const GameObserver& on_resumed = {});

struct SavedMatch {
  Settings settings;
  Standings standings;
};

// Reads the journals of one match as a whole, and passes on each game once. Throws InputError.
SavedMatch read_match(const std::vector<std::filesystem::path>& journals,
                      const std::optional<Sprt>& sprt, const GameObserver& on_game);

}  // namespace yomikiri::match
