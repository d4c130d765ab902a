#include "search/repetition.h"

#include <algorithm>

#include "shogi/moves/king_safety.h"
#include "shogi/zobrist.h"

namespace yomikiri::search {

void RepetitionStack::reset(const Game& game) {
  constexpr int kRemembered = 512;  // The most plies of a game under the tournament rules
  const int past = std::min(game.plies(), kRemembered);
  root_ = 1 + past;
  top_ = 0;
  steps_.assign(root_ + kMaxPly + 2, Step{});
  chains_.fill(0);

  std::uint64_t key = kZobrist.board_key(game.board_at(game.plies() - past));
  for (int ply = -past; ply <= 0; ++ply) {
    const Board& board = game.board_at(game.plies() + ply);
    record(ply, key, board.hand(board.side()), in_check(board));
    if (ply < 0) key += kZobrist.board_change(board, game.moves()[game.plies() + ply]);
  }
}

// What the search could bring about once, it could again, so one earlier visit from the root on
// decides. From before the root it takes two.
Repetition RepetitionStack::follow_chain(int index) const {
  const Step& now = steps_[index];
  bool seen_in_game = false;
  for (int at = now.previous; at >= now.first; at = steps_[at].previous) {
    const Step& then = steps_[at];
    if (then.board_key != now.board_key) continue;
    if (then.hand == now.hand) {
      if (at >= root_ || seen_in_game) return judge_cycle(at, index);
      seen_in_game = true;
    } else if (at >= root_ && (now.hand.covers(then.hand) || then.hand.covers(now.hand))) {
      return now.hand.covers(then.hand) ? Repetition::kWon : Repetition::kLost;
    }
  }
  return Repetition::kNone;
}

Repetition RepetitionStack::judge_cycle(int start, int end) const {
  const auto always_in_check = [&](int last) {
    while (last > start && steps_[last].in_check) last -= 2;
    return last <= start;
  };
  return always_in_check(end)       ? Repetition::kWon
         : always_in_check(end - 1) ? Repetition::kLost
                                    : Repetition::kDraw;
}

}  // namespace yomikiri::search
