// Lazy SMP: every thread searches the whole tree, and they help each other through the table alone.
#pragma once

#include <exception>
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

  // The caller leads, as worker 0. Returns the worker whose result is to be trusted most.
  const Worker& search(const Task& task, const std::function<void()>& on_iteration);

 private:
  struct Member {
    Member(Shared& shared, bool is_helper)
        : worker(shared), thread(is_helper ? std::make_unique<JobThread>() : nullptr) {}

    Worker worker;
    std::exception_ptr failure;
    std::unique_ptr<JobThread> thread;
  };

  void start_helpers(const Task& task);
  void end_helpers();
  const Worker& furthest();

  Shared& shared_;
  std::vector<std::unique_ptr<Member>> members_;
};

}  // namespace yomikiri::search
