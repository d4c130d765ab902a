#pragma once

#include <cstddef>
#include <vector>

#include "base/random.h"
#include "eval/policy/policy.h"
#include "shogi/rules/game.h"

namespace yomikiri::train {

// The moves that self-play searches: every capture, and `count` quiet moves drawn by the policy's
// chances. A search of a few hundred nodes would otherwise spend most of them on the root's moves.
// The draw gives a move that the policy underrates its chance to be played and learned. Empty if
// all moves are to be searched.
std::vector<Move> draw_candidates(const Game& game, const policy::Policy& policy, std::size_t count,
                                  Random& random);

}  // namespace yomikiri::train
