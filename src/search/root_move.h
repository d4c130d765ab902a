#pragma once

#include <cstdint>
#include <vector>

#include "search/result.h"
#include "search/settings.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::search {

struct RootMove {
  explicit RootMove(Move first) : move(first) { line.pv = {first}; }

  Move move;
  int rank = -kInfinite;    // Its score in the latest search, unless a better move was known
  std::uint64_t nodes = 0;  // Spent on it
  Line line;                // The last that was found; of depth 0 if none was
};

inline NonPromotions non_promotions(const Settings& settings) {
  return settings.all_legal_moves ? NonPromotions::kAll : NonPromotions::kUseful;
}

// Every move that the settings allow.
inline std::vector<RootMove> root_moves(const Board& board, const Settings& settings) {
  std::array<Move, kMaxMoves> list;
  Move* end = generate_moves(board, king_safety(board, board.side()), MoveSet::kAll,
                             non_promotions(settings), list.data());
  return {list.data(), end};
}

}  // namespace yomikiri::search
