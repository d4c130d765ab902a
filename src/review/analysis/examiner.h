// Searches one position for a review, with the mate solver as a second opinion.
#pragma once

#include <functional>
#include <vector>

#include "review/analysis/analyst.h"
#include "review/analysis/tsume.h"

namespace yomikiri::review {

// Its value, with no moves, if the game is over or can be declared won.
std::optional<Line> final_line(const Game& game);

class Examiner {
 public:
  // `order` has the mean effort for a position.
  Examiner(Analyst& analyst, TsumeFinder& finder, SearchOrder order)
      : analyst_(analyst), finder_(finder), order_(std::move(order)) {}

  // The candidates, best first, for `share` of that effort. None is known to allow a tsume unless
  // its value says so. `tsume` is what is known of the side to move's.
  std::vector<Line> examine(const Game& game, const Proof& tsume, double share);

  // The shares that searches have taken.
  double spent() const { return spent_; }

 private:
  std::vector<Line> search_among(const Game& game, std::vector<Move> moves, double share);
  bool refute(const Board& board, Line& line, std::int64_t nodes);
  std::vector<Line> defences(const Game& game, double share);

  Analyst& analyst_;
  TsumeFinder& finder_;
  SearchOrder order_;
  double spent_ = 0;
};

}  // namespace yomikiri::review
