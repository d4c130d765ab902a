// Brinkmate (必至): a threat of mate that no move parries. On the way there, every move of the
// attacker is a check or a threat.
#pragma once

#include <string_view>
#include <vector>

#include "mate/oracle.h"

namespace yomikiri::mate {

inline constexpr int kMaxBrinkmatePlies = 99;

struct Brinkmate {
  enum Result : std::uint8_t { kFound, kNone, kTimeout };

  Result result = kTimeout;
  std::vector<Move> moves;   // Against the longest defence. The last is no check.
  std::vector<Move> threat;  // The mate that it threatens
  bool shortest = false;
  bool has_mate = false;  // The attacker is known to mate outright as well
};

std::string_view to_string(Brinkmate::Result result);  // "brinkmate", "none", "timeout"

// `board` if the side to move, which must not be in check, could pass.
inline Board after_passing(Board board) {
  board.set_side(~board.side());
  return board;
}

// Within `plies`. Only mates of at most `mate_plies` count.
Brinkmate find_brinkmate(const Oracle& strict, Budget& budget, const Board& board, int plies,
                         int mate_plies);

}  // namespace yomikiri::mate
