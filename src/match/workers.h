#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "base/os/parallel.h"

namespace yomikiri::match {

// Threads that play games. When one throws, the others finish the game they are in.
class Workers {
 public:
  void run(int count, const std::function<void()>& work) {
    run_in_parallel(
        count, [&](int) { work(); }, [this] { failed_ = true; });
  }

  bool failed() const { return failed_; }

  // Runs `action` while no other worker is in here.
  template <typename Action>
  auto alone(Action action) {
    const std::lock_guard lock(mutex_);
    return action();
  }

 private:
  std::atomic<bool> failed_ = false;
  std::mutex mutex_;
};

}  // namespace yomikiri::match
