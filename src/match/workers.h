#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include "base/os/parallel.h"
#include "base/os/signals.h"

namespace yomikiri::match {

// Threads that play games. When one throws, the others finish the game they are in. An
// interruption ends them all at once, and run() then returns as usual.
class Workers {
 public:
  void run(int count, const std::function<void()>& work) {
    const auto until_interrupted = [&](int) {
      try {
        work();
      } catch (const os::Interrupted&) {
        is_stopping_ = true;
      }
    };
    run_in_parallel(count, until_interrupted, [this] { is_stopping_ = true; });
  }

  bool is_stopping() const { return is_stopping_ || os::is_interrupted(); }

  // Runs `action` while no other worker is in here.
  template <typename Action>
  auto alone(Action action) {
    const std::lock_guard lock(mutex_);
    return action();
  }

 private:
  std::atomic<bool> is_stopping_ = false;
  std::mutex mutex_;
};

}  // namespace yomikiri::match
