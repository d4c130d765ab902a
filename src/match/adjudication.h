#pragma once

#include <optional>

#include "match/played_game.h"
#include "match/rules.h"

namespace yomikiri::match {

// Ends a game early when the scores of both engines agree on its result.
class Adjudicator {
 public:
  explicit Adjudicator(const Rules& rules) : rules_(rules) {}

  // Takes each move's score in turn. A move without one starts the counts again.
  std::optional<Outcome> judge(Color mover, int move_number, std::optional<ReportedScore> score);

 private:
  Rules rules_;
  std::array<int, 2> plies_in_lead_{};  // By colour
  int level_plies_ = 0;
};

}  // namespace yomikiri::match
