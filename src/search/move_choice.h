// Playing another move than the best, to vary the opening.
#pragma once

#include <span>

#include "base/random.h"
#include "search/settings.h"

namespace yomikiri::search {

class MoveChoice {
 public:
  MoveChoice(const Settings& settings, int move_number);

  int lines_needed() const { return variety_ > 0 ? 5 : 1; }

  // An index into `scores`, which is not empty and starts with the best.
  int choose(std::span<const int> scores, Random& random) const;

 private:
  int variety_;
};

}  // namespace yomikiri::search
