// Reviews many games side by side.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "base/progress.h"
#include "match/engine_spec.h"
#include "review/analysis/reviewer.h"

namespace yomikiri::workflows {

struct ReviewPlan {
  search::Settings settings;  // The threads and the hash are those of all games together
  std::string network_name;
  std::optional<match::EngineSpec> engine;  // Searches in place of ours, one for each thread
  review::Plan review;
};

// Any of these may be empty. They are never called from two threads at once.
struct ReviewObserver {
  player::Notice on_notice;
  ProgressCallback on_progress;
  std::function<void(std::size_t index)> on_reviewed;
};

// Games go to the threads; threads that are left over join the searches, unless a node limit asks
// for the same result on every run.
void review_games(std::span<review::Review> reviews, const ReviewPlan& plan,
                  const ReviewObserver& observer);

}  // namespace yomikiri::workflows
