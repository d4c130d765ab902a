#pragma once

#include <cstdint>
#include <vector>

#include "shogi/rules/game.h"

namespace yomikiri::test {

// Random legal moves from the start, until `max_plies` or until there is none.
Game random_game(std::uint64_t seed, int max_plies);

// Every position of `games` random games.
std::vector<Board> random_game_boards(std::uint64_t seed, int games, int max_plies);

// Valid positions of scattered pieces, far richer than games in pins, checks and mates. Some lack
// a king.
std::vector<Board> scattered_boards(std::uint64_t seed, int count);

}  // namespace yomikiri::test
