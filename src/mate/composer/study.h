// All that is checked before a problem is sent in. docs/mate.md has the rules.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "mate/composer/alternatives.h"
#include "mate/composer/variations.h"

namespace yomikiri::mate {

struct Refutation {
  Move check;
  Move defence{};  // None if time ran out
};

struct Study {
  std::optional<Line> answer;             // Empty if there is no mate, or time ran out
  std::vector<Alternative> alternatives;  // By ply
  VariationTree variations;
  std::vector<Futility> conventions;  // The steps of futility that shorten the answer
  std::vector<Square> unneeded_pieces;
  std::vector<Square> undecided_pieces;

  bool has_no_mate = false;
  std::vector<Refutation> refutations;

  // "no-mate", "cook", "left-in-hand": those that are proved.
  std::vector<std::string_view> flaws() const;
  std::optional<bool> is_sound() const;  // Empty if it is not settled

  // Other than the answer's: those that mate, or those that are unsettled.
  std::vector<Move> first_moves(Truth mates) const;
};

// "taken-by-another-piece", "moved-interposer"
std::string_view convention_name(Futility futility);

// `board` must be a mate by `strict`. Goes on until all is settled or the budget is spent.
// `other_work` gets a turn in every round, until it returns true.
Study study_mate(const Oracle& strict, Budget& budget, const Board& board,
                 const std::function<bool(std::uint64_t effort)>& other_work);

// `board` must be no mate.
Study study_no_mate(const Oracle& strict, Budget& budget, const Board& board);

}  // namespace yomikiri::mate
