// A learned guess at which quiet move a search will choose.
#pragma once

#include <cstdint>
#include <span>

#include "base/os/large_array.h"
#include "eval/policy/layout.h"
#include "shogi/board.h"

namespace yomikiri::policy {

class Policy {
 public:
  // Features::kRows rows of kColumns weights.
  explicit Policy(std::span<const std::int16_t> weights);

  // Gives each of these quiet moves a score. `last` is the move before them, if there is one. Both
  // kings must be on the board.
  void score(const Board& board, Move last, std::span<const Move> moves,
             std::int16_t* scores) const;

  std::span<const std::int16_t> weights() const { return {weights_.data(), weights_.size()}; }

 private:
  LargeArray<std::int16_t> weights_;
};

}  // namespace yomikiri::policy
