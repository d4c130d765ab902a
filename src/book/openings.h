// The built-in book: the usual strategies with their castles. Each is a list of one side's moves
// and not a tree of positions, so that no reply, however odd, takes a player out of it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "shogi/rules/game.h"

namespace yomikiri {

struct Strategy {
  enum Rook : std::uint8_t { kStatic, kRanging };

  std::string_view id;
  std::string_view english;
  std::string_view japanese;
  Rook rook;
  std::string_view moves;   // As Black plays them
  std::string_view guards;  // Those that cannot wait once the enemy's rook pawn is on 8e
};

std::span<const Strategy> strategies();

inline constexpr std::string_view kAutomaticOpening = "auto";
inline constexpr std::string_view kNoOpening = "none";
inline constexpr std::string_view kAnyOpening = "random";

// Those three, "static-rook", "ranging-rook", and the id of each strategy.
std::span<const std::string_view> opening_names();

// The next few moves of a strategy that the name allows, the most wanted first. They are legal, but
// may lose material. Of several strategies it takes one that the side to move has followed best so
// far. Empty once the strategy is complete, and in a game that did not begin at the beginning.
std::vector<Move> planned_moves(const Game& game, std::string_view opening, Random& random);

}  // namespace yomikiri
