// Every move against every reply, with no table.
#pragma once

#include <span>

#include "base/random.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::mate {

struct PlainSearch {
  bool skips_futile = false;
  std::span<const Board> barred{};

  bool mates(const Board& board, int plies) const;     // The attacker is to move
  bool is_mated(const Board& board, int plies) const;  // The defender is
  bool is_futile(const Board& board, Move reply, int plies) const;
  bool is_barred(const Board& board, Color attacker) const;
};

inline constexpr int kMatePlies = 3;  // The longest mate that counts for a brinkmate

bool plainly_threatens(const Board& board, int plies);
bool plainly_brinkmates(const Board& board, int plies);
bool plainly_brinkmates_by(const Board& board, Move move, int plies);

// Whether `line` is all checks and legal replies, and leaves the defender mated by `plain`.
bool replays_to_mate(Board board, std::span<const Move> line, PlainSearch plain = {});

// A few pieces round White's king near a corner, and a few in the hands. Black is to move.
Board small_problem(Random& random);

}  // namespace yomikiri::mate
