// Solves mate problems: the side to move must check on every move.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string_view>
#include <vector>

#include "base/progress.h"
#include "mate/thread_pool.h"

namespace yomikiri::mate {

inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();

struct Request {
  double seconds = kNoTimeLimit;             // For everything
  double shortening_seconds = kNoTimeLimit;  // From the first proof; 0 stops there
  std::uint64_t nodes = ~std::uint64_t{0};   // For everything
  bool for_composer = false;                 // Also fill in what Solution has for composers
  std::function<bool()> is_stopped{};        // Asked often, on the calling thread
  std::function<void(const std::vector<Move>& line)> on_line{};  // Each time it gets shorter
  ProgressCallback progress{};
  // Builds on the earlier problems, which must have had the same attacker and set of pieces.
  bool keeps_table = false;
};

struct Solution {
  enum Result : std::uint8_t { kMate, kNoMate, kTimeout };

  Result result = kTimeout;
  std::vector<Move> moves;  // Always ends in mate
  bool shortest = false;    // The length of `moves` is proved to be the strict one
  int at_most = 0;          // No defence lasts longer
  std::uint64_t nodes = 0;
  double seconds = 0;

  std::optional<std::vector<Move>> composer_moves;  // Empty if time ran out
  std::vector<Move> other_first_moves;              // That also mate
  std::vector<Move> undecided_first_moves;
};

std::string_view to_string(Solution::Result result);  // "mate", "nomate", "timeout"

// The attacker's, at the end of the composer's line, or of the other if there is none.
Hand left_in_hand(Board board, const Solution& solution);

// Gives the defender every piece that is neither on the board nor in the attacker's hand.
Board with_full_hand(Board board);

class Solver {
 public:
  Solver(int threads, std::size_t hash_bytes) : pool_(threads, hash_bytes) {}

  // A defender without a king cannot be mated.
  Solution solve(const Board& board, const Request& request);

  // The mate that the side that has just moved threatens (詰めろ). A check threatens none.
  Solution find_threat(const Board& board, const Request& request);

 private:
  ThreadPool pool_;
};

}  // namespace yomikiri::mate
