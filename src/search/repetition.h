// Finds repeated positions along a game and the line that is searched from it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "search/score.h"
#include "shogi/rules/game.h"

namespace yomikiri::search {

// For the side to move. Won and lost are by perpetual check, or by the same board with a better or
// a worse hand: no rule, but a side that allows it has given pieces away for nothing.
enum class Repetition : std::uint8_t { kNone, kDraw, kWon, kLost };

class RepetitionStack {
 public:
  // Ply 0 is the game's present position.
  void reset(const Game& game);

  // Sets the position at `ply`, which a move has reached from the one recorded before it.
  // `hand` is that of the side to move.
  void record(int ply, std::uint64_t board_key, Hand hand, bool in_check) {
    Step* step = &steps_[root_ + ply];
    *step = {board_key, hand, step[-1].reach + 1, in_check ? step[-2].checks + 1 : 0, 0};
  }

  // No repetition reaches back across a null move.
  void record_null_move(int ply, std::uint64_t board_key, Hand hand) {
    steps_[root_ + ply] = {board_key, hand, 0, 0, 0};
  }

  // The first repeat of a position of the search counts, as it could be repeated again. One from
  // before the root must be there twice already.
  Repetition find(int ply) {
    Step* step = &steps_[root_ + ply];
    const int reach = ply <= 2 ? step->reach : std::min(step->reach, kUsualReach);
    for (int back = 4; back <= reach; back += 2) {
      const Step& earlier = step[-back];
      if (earlier.board_key != step->board_key) continue;
      if (earlier.hand == step->hand) {
        step->repeats = earlier.repeats + 1;
        if (back > ply && step->repeats < 2) return Repetition::kNone;
        if (2 * step->checks >= back) return Repetition::kWon;
        return 2 * step[-1].checks >= back ? Repetition::kLost : Repetition::kDraw;
      }
      if (back > ply) continue;
      if (step->hand.covers(earlier.hand)) return Repetition::kWon;
      if (earlier.hand.covers(step->hand)) return Repetition::kLost;
    }
    return Repetition::kNone;
  }

 private:
  // Longer cycles are rare, and are looked for only where they decide the move to play.
  static constexpr int kUsualReach = 16;

  struct Step {
    std::uint64_t board_key = 0;
    Hand hand;
    int reach = 0;    // Plies since the start or a null move
    int checks = 0;   // How many turns in a row the side to move has been in check
    int repeats = 0;  // Earlier occurrences
  };

  std::vector<Step> steps_;
  int root_ = 0;
};

}  // namespace yomikiri::search
