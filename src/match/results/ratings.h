// One rating for each engine of a tournament, from all its pairs of games at once. docs/match.md
// gives the method.
#pragma once

#include <span>
#include <vector>

#include "match/played_game.h"
#include "match/results/statistics.h"

namespace yomikiri::match {

struct PairingScore {
  Pairing pairing;
  Pentanomial pairs;
};

// The finite ratings average 0. An engine that never scored against those, or never conceded to
// them, has an infinite one; and one that the results do not relate to them has NaN.
std::vector<EloEstimate> rate_engines(int engines, std::span<const PairingScore> scores);

}  // namespace yomikiri::match
