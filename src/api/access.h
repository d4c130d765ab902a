// Between the public types and the inner ones.
#pragma once

#include <span>

#include "kifu/record.h"
#include "search/settings.h"
#include "shogi/rules/game.h"
#include "shogi/text/names.h"
#include "yomikiri/position.h"
#include "yomikiri/records.h"
#include "yomikiri/search.h"

namespace yomikiri {

struct PositionAccess {
  static const Game& game(const Position& position) { return *position.game_; }
  static Game& game(Position& position) { return *position.game_; }
  static Position of(const Setup& setup) { return Position(std::make_unique<Game>(setup)); }
  static Position of(Game game) { return Position(std::make_unique<Game>(std::move(game))); }
};

// The public types have the inner ones' order, without kNoType.
inline Position::PieceType public_type(PieceType type) {
  return static_cast<Position::PieceType>(type - 1);
}
inline PieceType inner_type(Position::PieceType type) {
  return static_cast<PieceType>(static_cast<int>(type) + 1);
}
static_assert(static_cast<int>(Position::PieceType::kDragon) + 1 == kDragon);

inline Position::Outcome win_of(Color color) {
  return color == kBlack ? Position::Outcome::kBlackWins : Position::Outcome::kWhiteWins;
}

// Without the lines and the skill.
search::Settings inner_settings(const PlayerOptions& options);
// Without the moves.
search::Limits inner_limits(const SearchLimits& limits);
SearchLine public_line(std::span<const Move> moves, int score, int depth);

struct ParsedGameAccess {
  static const kifu::Record& record(const ParsedGame& game) { return *game.record_; }
  static ParsedGame of(kifu::Record&& record) { return ParsedGame(std::move(record)); }
};

Position::Outcome outcome_of(const kifu::Record& record);
kifu::Record inner_record(const GameRecord& game);
GameRecord public_record(const kifu::Record& record);

}  // namespace yomikiri
