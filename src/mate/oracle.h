// Questions about one problem, and the lines that their answers spell out.
#pragma once

#include <vector>

#include "mate/budget.h"
#include "mate/dfpn/thread_pool.h"

namespace yomikiri::mate {

enum class Truth : std::uint8_t { kNo, kUnsettled, kYes };

constexpr Truth operator!(Truth truth) { return static_cast<Truth>(2 - static_cast<int>(truth)); }

// Every function here throws OutOfTime when the budget ends its step. A copy is cheap, and shares
// the table.
class Oracle {
 public:
  Oracle(ThreadPool& pool, Budget& budget, const Rules& rules)
      : pool_(&pool), budget_(&budget), rules_(rules) {}

  const Rules& rules() const { return rules_; }
  Oracle counting(Futility futility) const {
    return {*pool_, *budget_, {rules_.attacker, futility, rules_.barred}};
  }
  Oracle keeping_off(std::span<const Board> barred) const {
    return {*pool_, *budget_, {rules_.attacker, rules_.futility, barred}};
  }

  // The answer is settled.
  Answer ask(const Board& board, int plies = kMaxPlies) const;
  bool mates_within(const Board& board, int plies) const {
    return ask(board, plies).state.proven();
  }

  // These give up after about `effort` nodes. To ask again is to go on from there.
  Answer try_to_ask(const Board& board, int plies, std::uint64_t effort) const;
  Truth mates(const Board& board, int plies, std::uint64_t effort) const;

  // A line of a proof of at most `plies`. The defence is the longest by what the table knows.
  std::vector<Move> proof_line(Board board, int plies) const;

  // `plies` must be the strict length. Each defence is shown to need all of it.
  std::vector<Move> strict_line(Board board, int plies) const;

 private:
  // Until the pool has counted `end` nodes.
  Answer search(const Board& board, int plies, std::uint64_t end) const;
  Answer search_any_length(const Board& board, std::uint64_t end) const;

  ThreadPool* pool_;
  Budget* budget_;
  Rules rules_;
};

}  // namespace yomikiri::mate
