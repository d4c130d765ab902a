// The searches and proofs of a review, and the verdicts that follow from them.
#pragma once

#include <optional>
#include <vector>

#include "review/analysis/tsume.h"
#include "review/review.h"

namespace yomikiri::review {

// Efforts here are shares of the mean for a position.
struct Searched {
  std::vector<Line> lines;
  double effort = 0;
};

// The best move against the one played: the position after each was searched alike.
struct Comparison {
  Line best;
  Line played;
  std::optional<bool> best_allows_tsume;
  double effort = 0;
};

// Of one position.
struct Evidence {
  Searched searched;
  Proof tsume;                           // The side to move mates
  Proof mated;                           // It is in check, and every evasion leads to a tsume
  std::optional<bool> is_threatened;     // It would be mated if it passed
  std::optional<Comparison> comparison;  // For the move that was played from here
};

// `evidence` is by position. The next position's assessment must be up to date.
Assessment assessment_of(const Review& review, const std::vector<Evidence>& evidence, int position,
                         std::size_t most_lines);

// The assessments on both sides of the move must be up to date.
MoveVerdict verdict_on(const Review& review, const std::vector<Evidence>& evidence, int ply);

}  // namespace yomikiri::review
