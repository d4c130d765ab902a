#include "workflows/review_batch.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/os/parallel.h"
#include "workflows/usi_analyst.h"

namespace yomikiri::workflows {
namespace {

int position_count(const review::Review& review) { return review.last_ply - review.first_ply + 2; }

}  // namespace

void review_games(std::span<review::Review> reviews, const ReviewPlan& plan,
                  const ReviewObserver& observer) {
  search::Settings settings = plan.settings;
  const auto workers =
      static_cast<int>(std::clamp<std::int64_t>(std::ssize(reviews), 1, settings.threads));
  settings.threads = plan.review.effort.nodes > 0 ? 1 : settings.threads / workers;
  settings.hash_mib /= workers;

  double positions = 0;
  for (const review::Review& review : reviews) positions += position_count(review);
  double done = 0;
  std::mutex mutex;
  const auto tell = [&](std::string_view text) {
    const std::lock_guard lock(mutex);
    if (observer.on_notice) observer.on_notice(text);
  };
  const auto count_positions = [&](double more) {
    const std::lock_guard lock(mutex);
    done += more;
    if (observer.on_progress) observer.on_progress({"review", "positions", done / positions, done});
  };
  const auto new_analyst = [&] {
    return plan.engine ? usi_analyst(*plan.engine, tell)
                       : review::own_analyst(settings, plan.network_name, tell);
  };
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> has_failed = false;
  std::mutex fitting;  // An engine's fit may vary, and all games must share one.
  review::Plan each = plan.review;
  const auto work = [&](int) {
    std::unique_ptr<review::Analyst> analyst = new_analyst();
    if (const std::lock_guard lock(fitting); !each.chance_scale) {
      each.chance_scale = review::chance_scale_of(*analyst, each.effort);
    }
    review::Reviewer reviewer(std::move(analyst), each);
    for (std::size_t index = next++; index < reviews.size(); index = next++) {
      double counted = 0;
      const auto on_progress = [&](double share) {
        count_positions((share - counted) * position_count(reviews[index]));
        counted = share;
      };
      if (!reviewer.fill_in(reviews[index], {on_progress, {}, [&] { return has_failed.load(); }}))
        return;
      const std::lock_guard lock(mutex);
      if (observer.on_reviewed) observer.on_reviewed(index);
    }
  };
  run_in_parallel(workers, work, [&] { has_failed = true; });
}

}  // namespace yomikiri::workflows
