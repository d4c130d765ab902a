// A weak level errs as people do, by seeing less: only a few moves come to its mind, and it reads
// them only so far. It then plays the best that it has seen, and never a worse one on purpose.
#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "search/settings.h"
#include "shogi/rules/game.h"

namespace yomikiri::player {

struct Sight {
  double moves;  // On average
  int depth;
  std::uint64_t nodes;  // The iteration that passes this many is the last
};

// Of a level below full strength.
Sight sight_of(int level);

// Up to `count` legal moves, drawn by how much each catches the eye. In check it sees them all.
std::vector<Move> noticed_moves(const Game& game, const search::Settings& settings, int count,
                                Random& random);

// What is left of the limits at the settings' level.
search::Limits within_sight(search::Limits limits, const Game& game,
                            const search::Settings& settings, Random& random);

}  // namespace yomikiri::player
