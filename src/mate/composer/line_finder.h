// The line that a magazine would print: the shortest mate against the longest defence, both without
// futile interpositions. Among equals, it is the one that leaves nothing in hand.
#pragma once

#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "mate/oracle.h"

namespace yomikiri::mate {

struct Line {
  std::vector<Move> moves;
  // Without futile interpositions. `moves` is longer only where no defence lasts as long as the
  // mate after a free capture: the interposition and its capture then have to be shown.
  int plies = 0;
  Hand left_in_hand{};
  // An equally fast mate against the same defence that leaves a piece in hand, if there is one.
  std::optional<std::vector<Move>> sparing{};
  bool settled = true;  // Otherwise a shorter mate or a better tie may have been overlooked
};

// No question gets more than the effort, so that every round ends with some line. What was settled
// is kept for the next.
class LineFinder {
 public:
  explicit LineFinder(const Oracle& oracle) : oracle_(oracle) {}

  const Oracle& oracle() const { return oracle_; }
  std::uint64_t effort() const { return effort_; }
  void begin_round(std::uint64_t effort);

  // For either side to move. `board` must be a mate within `plies`.
  Line best_line(const Board& board, int plies = kMaxPlies);

  // The least length that the effort proves for a mate.
  int bound(const Board& board, int likely) const;

  // From one of the defences of a position that lasts `plies`.
  Line line_from(const Board& board, Move evasion, int plies);

  // Whether `evasion` is an interposition that is futile where the defence lasts `plies` anyway.
  Truth is_futile(const Board& board, Move evasion, int plies) const;

 private:
  struct Bound {
    int plies;
    Move move;
    bool settled;
  };

  Bound shorten(const Board& board, int plies) const;
  Line attack(const Board& board, int plies);
  Line defend(const Board& board, int plies);
  void consider(const Board& board, Move evasion, int plies, Line& best);

  Oracle oracle_;
  std::uint64_t effort_ = kFirstEffort;
  std::unordered_map<std::uint64_t, Line> known_;
  std::uint64_t lines_this_round_ = 0;
};

std::vector<Move> checks_of(const Board& board);
std::vector<Move> evasions_of(const Board& board);

// The positions before each move, and after the last.
std::vector<Board> boards_along(const Board& start, std::span<const Move> moves);

}  // namespace yomikiri::mate
