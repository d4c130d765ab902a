// Finds repeated positions along a game and the line that is searched from it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/score.h"
#include "shogi/rules/game.h"

namespace yomikiri::search {

// For the side to move. Won and lost are by perpetual check, or by the same board with a better or
// a worse hand: no rule, but a side that allows it has given pieces away for nothing.
enum class Repetition : std::uint8_t { kNone, kDraw, kWon, kLost };

// The positions are chained in a hash table by their boards. So a new one, as nearly all are, is
// known at a glance, and a cycle is found however long it is.
class RepetitionStack {
 public:
  // Ply 0 is the game's present position.
  void reset(const Game& game);

  // Sets the position at `ply`, which a move has reached from the one recorded before it.
  // `hand` is that of the side to move.
  void record(int ply, std::uint64_t board_key, Hand hand, bool in_check) {
    const int index = root_ + ply;
    for (; top_ >= index; --top_) latest_with(steps_[top_].board_key) = steps_[top_].previous;
    top_ = index;
    int& latest = latest_with(board_key);
    steps_[index] = {board_key, hand, latest, steps_[index - 1].first, in_check};
    latest = index;
  }

  // No repetition reaches back across a null move.
  void record_null_move(int ply, std::uint64_t board_key, Hand hand) {
    record(ply, board_key, hand, false);
    steps_[top_].first = top_;
  }

  Repetition find(int ply) const {
    const Step& step = steps_[root_ + ply];
    return step.previous < step.first ? Repetition::kNone : follow_chain(root_ + ply);
  }

 private:
  struct Step {
    std::uint64_t board_key = 0;  // With the side to move
    Hand hand;
    int previous = 0;  // In its chain; 0 for none
    int first = 1;     // The earliest step that it could repeat
    bool in_check = false;
  };

  int& latest_with(std::uint64_t board_key) { return chains_[board_key >> (64 - kChainBits)]; }
  Repetition follow_chain(int index) const;
  Repetition judge_cycle(int start, int end) const;

  static constexpr int kChainBits = 12;

  std::vector<Step> steps_;
  std::array<int, 1 << kChainBits> chains_{};
  int root_ = 0;
  int top_ = 0;
};

}  // namespace yomikiri::search
