// Solves mate problems: the side to move must check on every move.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "mate/brinkmate.h"
#include "mate/composer/judge.h"
#include "mate/composer/study.h"

namespace yomikiri::mate {

struct Request {
  double seconds = kNoTimeLimit;             // For everything
  double shortening_seconds = kNoTimeLimit;  // From the first proof; 0 stops there
  std::uint64_t nodes = kNoNodeLimit;        // For everything
  bool for_composer = false;                 // Also fill in Solution::study
  std::function<bool()> is_stopped{};        // Asked often, on the calling thread
  std::function<void(const std::vector<Move>& line)> on_line{};  // Each time it gets shorter
  ProgressCallback progress{};
  bool keeps_table = false;  // Builds on the earlier problems
};

struct Spent {
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct Solution : Spent {
  enum Result : std::uint8_t { kMate, kNoMate, kTimeout };

  Result result = kTimeout;
  std::vector<Move> moves;  // Always ends in mate
  bool shortest = false;    // The length of `moves` is proved to be the strict one
  int at_most = 0;          // No defence lasts longer
  Study study;
};

struct Defence : Spent {
  Solution::Result result = Solution::kTimeout;  // For the attacker
  // kMate: the composer's line. kNoMate: a move that escapes. kTimeout: one that is not refuted.
  std::vector<Move> moves;
  bool settled = false;
};

struct JudgedSolution : Judgement, Spent {};
struct SolvedBrinkmate : Brinkmate, Spent {};

std::string_view to_string(Solution::Result result);  // "mate", "nomate", "timeout"

// The attacker's, at the end of the composer's line, or of the other if there is none.
Hand left_in_hand(Board board, const Solution& solution);

// The first moves that time did not settle, other than the answer's.
std::vector<Move> undecided_first_moves(const Board& board, const Solution& solution);

// Gives the defender every piece that is neither on the board nor in the attacker's hand.
Board with_full_hand(Board board, Color defender);
inline Board with_full_hand(const Board& board) { return with_full_hand(board, ~board.side()); }

// A defender without a king cannot be mated.
class Solver {
 public:
  Solver(int threads, std::size_t hash_bytes) : pool_(threads, hash_bytes) {}

  Solution solve(const Board& board, const Request& request);

  // The mate that the side that has just moved threatens (詰めろ). A check threatens none.
  Solution find_threat(const Board& board, const Request& request);

  // The side to move must be in check.
  Defence defend(const Board& board, const Request& request);

  JudgedSolution judge(const Board& board, std::span<const Move> moves, const Request& request);

  // Within `plies`. Only mates of at most `mate_plies` count.
  SolvedBrinkmate find_brinkmate(const Board& board, int plies, const Request& request,
                                 int mate_plies = kMaxPlies);

 private:
  Budget begin(const Request& request);
  Spent spent(const Budget& budget) const { return {pool_.nodes(), budget.seconds()}; }

  ThreadPool pool_;
};

}  // namespace yomikiri::mate
