#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/progress.h"
#include "match/engine_spec.h"
#include "shogi/rules/game.h"

namespace yomikiri::match {

struct OpeningRecipe {
  EngineSpec engine;
  Game start;
  std::int64_t count = 1000;
  std::int64_t plies = 16;
  std::int64_t max_score = 150;  // Centipawns either way, at the end
  std::int64_t max_loss = 100;   // What one move may give away
  std::uint64_t seed = 1;
  int concurrency = 1;
};

// Lines of random choices among the engine's best moves. They end in distinct positions, not
// in check, that a longer search finds level. Returns what would follow "position": fewer than
// asked for if no more can be found. Throws InputError.
std::vector<std::string> make_openings(const OpeningRecipe& recipe,
                                       const ProgressCallback& on_progress);

}  // namespace yomikiri::match
