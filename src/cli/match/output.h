#pragma once

#include <string>

#include "match/results/tournament.h"

namespace yomikiri::cli {

// One line on a finished game and the score after it.
std::string game_bulletin(const match::PlayedGame& game, const match::Standings& standings);

// As a match if there are two engines.
void print_results(match::Tournament& tournament, bool json);

}  // namespace yomikiri::cli
