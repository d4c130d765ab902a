// Between the public types and the inner ones.
#pragma once

#include <optional>
#include <span>

#include "shogi/game.h"
#include "shogi/names.h"
#include "yomikiri/position.h"

namespace yomikiri {

struct PositionAccess {
  static const Game& game(const Position& position) { return *position.game_; }
  static Game& game(Position& position) { return *position.game_; }
};

inline std::vector<std::string> move_texts(std::span<const Move> moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(to_usi(move));
  return texts;
}

inline Position::Outcome win_of(Color color) {
  return color == kBlack ? Position::Outcome::kBlackWins : Position::Outcome::kWhiteWins;
}

}  // namespace yomikiri
