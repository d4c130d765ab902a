// The checks that also mate, at every attacking move of the answer.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "mate/composer/line_finder.h"

namespace yomikiri::mate {

struct Alternative {
  enum Kind : std::uint8_t {
    kUnsettled,
    kCook,        // 余詰: it mates without coming back to the answer
    kDetour,      // 迂回手順: it must come back, and takes longer
    kOrder,       // 手順前後: it must come back, and is as fast
    kFreeChoice,  // 非限定: the answer's move, but for its promotion or distance
    kLastMove,    // 最終手余詰
  };

  int ply = 0;              // Of the check, from 1
  std::vector<Move> moves;  // From the check to the mate; the check alone until `kind` is settled
  Truth mates = Truth::kUnsettled;
  Kind kind = kUnsettled;
  bool shortest = false;  // `moves` is settled by the composer's rules

  int length() const { return kind == kUnsettled ? 0 : ply - 1 + static_cast<int>(moves.size()); }
};

std::string_view to_string(Alternative::Kind kind);  // "cook", "free-choice"

class AlternativeFinder {
 public:
  // `oracle` counts by the composer's rules.
  AlternativeFinder(const Oracle& oracle, const Board& start, std::span<const Move> answer)
      : oracle_(oracle), answer_(answer), boards_(boards_along(start, answer)) {}

  // Every other check, unsettled.
  std::vector<Alternative> candidates() const;

  // Drops those that do not mate, and gives the others a kind and a line. True if none is left
  // unsettled.
  bool classify(std::vector<Alternative>& alternatives, std::uint64_t effort) const;

  // Improves their lines. True if more effort would not be worth it.
  bool shorten(std::vector<Alternative>& alternatives, std::uint64_t effort) const;

 private:
  Alternative::Kind kind_of(int ply, Move check, std::uint64_t effort) const;
  bool plays_alike(int ply, Move check) const;
  Oracle oracle_for(Alternative::Kind kind) const;

  Oracle oracle_;
  std::span<const Move> answer_;
  std::vector<Board> boards_;
};

}  // namespace yomikiri::mate
