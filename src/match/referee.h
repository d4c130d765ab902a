#pragma once

#include <cstdint>
#include <string>

#include "match/contestant.h"
#include "match/played_game.h"
#include "match/rules.h"

namespace yomikiri::match {

// Plays the game of that number, which decides the colours. An engine at fault loses and is
// killed. Throws InputError if an engine cannot be started.
PlayedGame play_game(Contestant& first, Contestant& second, const Rules& rules,
                     const std::string& opening, std::int64_t number, std::uint64_t seed);

}  // namespace yomikiri::match
