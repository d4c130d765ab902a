// The games to review, from files and folders.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "player/player.h"
#include "review/review.h"

namespace yomikiri::workflows {

struct ReviewInputs {
  struct Failure {
    std::string file;
    std::string cause;
  };

  std::vector<std::string> files;
  std::vector<review::Review> reviews;  // Not yet filled in
  std::vector<Failure> failures;
  bool is_batch = false;
};

// A folder stands for all that is under it, but for hidden files and pages. A bad file throws
// InputError if it is the only input; in a batch it is told, as warnings are.
ReviewInputs read_review_inputs(const std::vector<std::string>& paths,
                                std::optional<std::int64_t> game, const player::Notice& tell);

}  // namespace yomikiri::workflows
