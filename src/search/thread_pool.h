// Lazy SMP: every thread searches the whole tree, and they help each other through the table alone.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "base/os/job_thread.h"
#include "search/worker.h"

namespace yomikiri::search {

class ThreadPool {
 public:
  explicit ThreadPool(Shared& shared) : shared_(shared) {}

  // The pool must be idle. It may get fewer threads, if the system has no more.
  void resize(int threads);
  int size() const { return static_cast<int>(members_.size()); }
  Worker& worker(int index) { return members_[index]->worker; }

  // Runs `job` on the leading thread.
  void start(std::function<void()> job) { members_.front()->thread.start(std::move(job)); }
  void wait();

  // For that job to call. Returns the worker whose result is to be trusted most.
  const Worker& search(const Task& task, const std::function<void()>& on_iteration);

 private:
  struct Member {
    explicit Member(Shared& shared) : worker(shared) {}

    Worker worker;
    JobThread thread;
  };

  const Worker& vote();

  Shared& shared_;
  std::vector<std::unique_ptr<Member>> members_;
};

}  // namespace yomikiri::search
