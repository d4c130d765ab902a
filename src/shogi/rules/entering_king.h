// How a king that has entered the enemy camp wins: by declaration, or by the try rule.
#pragma once

#include <optional>
#include <string_view>

#include "shogi/board.h"

namespace yomikiri {

// The handicap forms credit White with the pieces that are missing from the game.
enum class EnteringKingRule : std::uint8_t {
  kNone,
  kPoints24,
  kPoints24Handicap,
  kPoints27,
  kPoints27Handicap,
  kTry,
};

// The values of the USI option EnteringKingRule, in the order above.
inline constexpr std::array<std::string_view, 6> kEnteringKingRuleNames = {
    "NoEnteringKing", "CSARule24", "CSARule24H", "CSARule27", "CSARule27H", "TryRule"};

std::optional<EnteringKingRule> parse_entering_king_rule(std::string_view name);

enum class Declaration : std::uint8_t { kInvalid, kDraw, kWin };

std::string_view to_string(Declaration declaration);

// What a declaration by the side to move would bring. Invalid under kNone and kTry.
Declaration declare(const Board& board, EnteringKingRule rule);

// Where the enemy king starts.
constexpr Square try_square(Color color) { return square_at(4, color == kBlack ? 0 : 8); }

// The legal king move onto the try square, or no move.
Move try_move(const Board& board);

}  // namespace yomikiri
