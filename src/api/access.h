// Between the public types and the inner ones.
#pragma once

#include <optional>

#include "shogi/rules/game.h"
#include "shogi/text/names.h"
#include "yomikiri/position.h"

namespace yomikiri {

struct PositionAccess {
  static const Game& game(const Position& position) { return *position.game_; }
  static Game& game(Position& position) { return *position.game_; }
};

inline Position::Outcome win_of(Color color) {
  return color == kBlack ? Position::Outcome::kBlackWins : Position::Outcome::kWhiteWins;
}

}  // namespace yomikiri
