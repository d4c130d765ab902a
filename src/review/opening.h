// The names of openings and castles.
#pragma once

#include <array>

#include "review/words.h"
#include "shogi/rules/game.h"

namespace yomikiri::review {

// Each is empty where the game fits no name, or is too short to tell.
struct Formations {
  Words opening{};                  // Of an even game
  std::array<Words, 2> strategy{};  // By colour: where the rook went
  std::array<Words, 2> castle{};    // The last that was built
};

Formations name_formations(const Game& game);

}  // namespace yomikiri::review
