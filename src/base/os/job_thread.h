#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <utility>

#include "base/os/thread.h"

namespace yomikiri {

// A thread that sleeps between jobs, so that starting one costs no more than waking it.
class JobThread {
 public:
  JobThread() : thread_([this] { serve(); }) {}  // Throws std::system_error
  JobThread(const JobThread&) = delete;
  JobThread& operator=(const JobThread&) = delete;

  ~JobThread() { start({}); }

  // Waits for the job before. A job must not throw; an empty one ends the thread.
  void start(std::function<void()> job) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !busy_; });
    job_ = std::move(job);
    busy_ = true;
    lock.unlock();
    changed_.notify_all();
  }

  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !busy_; });
  }

 private:
  void serve() {
    std::unique_lock lock(mutex_);
    for (;;) {
      changed_.wait(lock, [this] { return busy_; });
      if (!job_) return;
      lock.unlock();
      std::exchange(job_, {})();
      lock.lock();
      busy_ = false;
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::function<void()> job_;
  bool busy_ = false;
  Thread thread_;  // Last, so that it ends first
};

}  // namespace yomikiri
