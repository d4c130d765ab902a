#include "search/repetition.h"

#include "shogi/moves/king_safety.h"
#include "shogi/zobrist.h"

namespace yomikiri::search {

void RepetitionStack::reset(const Game& game) {
  constexpr int kRemembered = 512;
  constexpr int kPadding = 2;
  const int past = std::min(game.plies(), kRemembered);
  root_ = kPadding + past;
  steps_.assign(root_ + kMaxPly + 2, Step{});
  steps_[kPadding - 1].reach = -1;

  std::uint64_t key = kZobrist.board_key(game.board_at(game.plies() - past));
  for (int ply = -past; ply <= 0; ++ply) {
    const Board& board = game.board_at(game.plies() + ply);
    record(ply, key, board.hand(board.side()), in_check(board));
    find(ply);  // Counts the repeats.
    if (ply < 0) key += kZobrist.board_change(board, game.moves()[game.plies() + ply]);
  }
}

}  // namespace yomikiri::search
