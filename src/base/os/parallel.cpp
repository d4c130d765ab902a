#include "base/os/parallel.h"

#include <deque>
#include <future>
#include <vector>

#include "base/os/thread.h"

namespace yomikiri {

void run_in_parallel(int threads, const std::function<void(int)>& work,
                     const std::function<void()>& on_failure) {
  const auto guarded = [&](const auto& action) {
    try {
      action();
    } catch (...) {
      if (on_failure) on_failure();
      throw;
    }
  };
  std::vector<std::future<void>> others;
  std::deque<Thread> running;
  guarded([&] {
    for (int index = 1; index < threads; ++index) {
      const auto task = std::make_shared<std::packaged_task<void()>>(
          [&, index] { guarded([&] { work(index); }); });
      others.push_back(task->get_future());
      running.emplace_back([task] { (*task)(); });
    }
    work(0);
  });
  for (std::future<void>& other : others) other.get();
}

void run_together(int threads, const std::function<void(int)>& work) {
  std::promise<bool> all_started;
  const std::shared_future<bool> may_work = all_started.get_future();
  run_in_parallel(
      threads,
      [&](int index) {
        if (index == 0) all_started.set_value(true);  // The caller's share comes last.
        if (std::shared_future<bool>(may_work).get()) work(index);
      },
      [&] { all_started.set_value(false); });
}

}  // namespace yomikiri
