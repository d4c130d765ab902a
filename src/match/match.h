#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "base/shard.h"
#include "match/journal.h"
#include "match/results/tournament.h"
#include "match/settings.h"

namespace yomikiri::match {

// A match of two engines, or a tournament: a match for each pairing, all from the same openings.
struct MatchPlan {
  std::vector<EngineSpec> engines;
  bool is_gauntlet = false;  // Only the first engine meets the others.
  Conditions conditions;
  std::int64_t pairs = 50;  // Of each pairing, in all shards together
  Shard shard;
  std::optional<Sprt> sprt;  // Needs two engines
  std::optional<std::filesystem::path> journal;
  int concurrency = 1;

  std::vector<Pairing> pairings() const;  // A gauntlet's are the first of a round robin's.

  // Of the pairing at that index. Shard 1 starts with pair 0 of the first, and the shards take
  // turns at that, so that each has work even where there are more of them than pairs.
  std::int64_t first_pair(std::size_t pairing = 0) const {
    return (shard.index + shard.count - std::int64_t{1} + static_cast<std::int64_t>(pairing)) %
           shard.count;
  }
  std::int64_t pairs_of_shard() const;  // Of all pairings
};

// Never called from two threads at once. The standings are of the game's pairing, and include it.
using GameObserver = std::function<void(const PlayedGame&, const Standings&)>;

// Plays what the journal lacks, until the pairs are done, the SPRT has a verdict or the process is
// interrupted. The games that the journal holds go to `on_resumed`. Throws InputError.
Tournament play_tournament(MatchPlan plan, const GameObserver& on_game,
                           const GameObserver& on_resumed = {});

// The same for two engines.
inline Standings play_match(MatchPlan plan, const GameObserver& on_game,
                            const GameObserver& on_resumed = {}) {
  return play_tournament(std::move(plan), on_game, on_resumed).match();
}

}  // namespace yomikiri::match
