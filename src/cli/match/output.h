#pragma once

#include <string>

#include "match/results/standings.h"

namespace yomikiri::cli {

// One line on a finished game and the score after it.
std::string game_bulletin(const match::PlayedGame& game, const match::Standings& standings);

void print_standings(const match::Standings& standings, bool json);

}  // namespace yomikiri::cli
