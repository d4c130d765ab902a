#include "base/parallel.h"

#include <future>
#include <vector>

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
  guarded([&] {
    for (int index = 1; index < threads; ++index) {
      others.push_back(
          std::async(std::launch::async, [&, index] { guarded([&] { work(index); }); }));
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
