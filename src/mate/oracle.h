// Questions about one problem, and the lines that their answers spell out.
#pragma once

#include <vector>

#include "mate/thread_pool.h"

namespace yomikiri::mate {

// Every function here throws this when `keep_going` ends a search.
struct OutOfTime {};

class Oracle {
 public:
  Oracle(ThreadPool& pool, Color attacker, ThreadPool::KeepGoing keep_going)
      : pool_(pool), attacker_(attacker), keep_going_(std::move(keep_going)) {}

  Answer ask(const Board& board, int plies = kMaxPlies);
  bool mates_within(const Board& board, int plies) { return ask(board, plies).state.proven(); }

  // The strict length of a position that is a mate.
  int shortest(const Board& board);

  // A line of a proof of at most `plies`. The defence is the longest by what the table knows.
  std::vector<Move> proof_line(Board board, int plies);

  // `plies` must be the strict length. Each defence is shown to need all of it.
  std::vector<Move> strict_line(Board board, int plies);

  // The strict line with futile interpositions left out; docs/mate.md has the rule.
  std::vector<Move> composer_line(Board board);

 private:
  Move longest_real_defence(const Board& board);
  bool is_futile(const Board& board, Square to, int plies);
  bool only_futile_drops_outlast(const Board& board, int plies);

  ThreadPool& pool_;
  Color attacker_;
  ThreadPool::KeepGoing keep_going_;
};

}  // namespace yomikiri::mate
