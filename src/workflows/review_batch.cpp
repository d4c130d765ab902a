#include "workflows/review_batch.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/os/parallel.h"
#include "review/reviewer.h"

namespace yomikiri::workflows {

void review_games(std::span<review::Review> reviews, const ReviewPlan& plan,
                  const ReviewObserver& observer) {
  search::Settings settings = plan.settings;
  const auto workers =
      static_cast<int>(std::clamp<std::int64_t>(std::ssize(reviews), 1, settings.threads));
  settings.threads = plan.limits.nodes > 0 ? 1 : settings.threads / workers;
  settings.hash_mib /= workers;

  double positions = 0;
  for (const review::Review& review : reviews) positions += review.game.plies() + 1;
  double done = 0;
  std::mutex mutex;
  const auto tell = [&](std::string_view text) {
    const std::lock_guard lock(mutex);
    if (observer.on_notice) observer.on_notice(text);
  };
  const auto count_position = [&] {
    const std::lock_guard lock(mutex);
    ++done;
    if (observer.on_progress) observer.on_progress({"review", "positions", done / positions, done});
  };
  std::atomic<std::size_t> next = 0;
  const auto work = [&](int) {
    review::Reviewer reviewer(settings, plan.limits, tell);
    for (std::size_t index = next++; index < reviews.size(); index = next++) {
      reviewer.fill_in(reviews[index], count_position);
      const std::lock_guard lock(mutex);
      if (observer.on_reviewed) observer.on_reviewed(index);
    }
  };
  run_in_parallel(workers, work, [&] { next = reviews.size(); });
}

}  // namespace yomikiri::workflows
