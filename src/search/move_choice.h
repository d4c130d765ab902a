// Playing another move than the best: to be weaker, or to vary the opening.
#pragma once

#include <span>

#include "base/random.h"
#include "search/settings.h"

namespace yomikiri::search {

class MoveChoice {
 public:
  MoveChoice(const Settings& settings, int move_number);

  int max_depth() const;
  int lines_needed() const;

  // An index into `scores`, which is not empty and starts with the best.
  int choose(std::span<const int> scores, Random& random) const;

 private:
  int levels_below_full_;
  int variety_;
  double spread_;  // Of the network's scores, against the standard scale
};

}  // namespace yomikiri::search
