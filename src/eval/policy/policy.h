// A learned guess at which quiet move a search will choose.
#pragma once

#include <cstdint>
#include <span>

#include "base/os/large_array.h"
#include "shogi/board.h"

namespace yomikiri::policy {

// A score is a logit, times this.
inline constexpr int kLogitScale = 32;

class Policy {
 public:
  // Features::kRows rows of kColumns weights.
  explicit Policy(std::span<const std::int16_t> weights);

  // Gives each of these quiet moves a score. `last` is the move before them, if there is one. Both
  // kings must be on the board.
  void score(const Board& board, Move last, std::span<const Move> moves,
             std::int16_t* scores) const;

 private:
  LargeArray<std::int16_t> weights_;
};

}  // namespace yomikiri::policy
