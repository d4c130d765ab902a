#include "search/thread_pool.h"

#include <algorithm>
#include <exception>

#include "base/os/machine.h"

namespace yomikiri::search {

void ThreadPool::resize(int threads) {
  while (size() > threads) members_.pop_back();
  if (members_.empty()) members_.push_back(std::make_unique<Member>(shared_, false));
  if (size() == threads) return;
  const auto affordable = static_cast<std::int64_t>(available_memory() / 2 / sizeof(Histories));
  const std::int64_t target = std::min<std::int64_t>(threads, size() + affordable);
  try {
    while (size() < target) members_.push_back(std::make_unique<Member>(shared_, true));
  } catch (const std::exception&) {
    return;  // The caller sees from size() that memory or threads ran out.
  }
}

void ThreadPool::start_helpers(const Task& task) {
  for (const auto& helper : std::span(members_).subspan(1)) {
    helper->failure = nullptr;
    helper->thread->start([member = helper.get(), &task] {
      try {
        member->worker.run(task, {});
      } catch (...) {
        member->failure = std::current_exception();
      }
    });
  }
}

void ThreadPool::end_helpers() {
  shared_.control.end();
  for (const auto& helper : std::span(members_).subspan(1)) helper->thread->wait();
}

const Worker& ThreadPool::search(const Task& task, const std::function<void()>& on_iteration) {
  try {
    start_helpers(task);
    worker(0).run(task, on_iteration);
  } catch (...) {
    end_helpers();
    throw;
  }
  end_helpers();
  for (const auto& member : members_) {
    if (member->failure) std::rethrow_exception(member->failure);
  }
  // A limit of depth, or several lines, are the leader's to keep.
  return task.line_count == 1 && task.max_depth == kMaxDepth ? furthest() : worker(0);
}

// The thread that has found the quickest win, or else has searched deepest. A move that was last
// seen failing low is in doubt, and counts as of the depth before.
const Worker& ThreadPool::furthest() {
  const auto progress = [](const std::unique_ptr<Member>& member) {
    const Line& line = member->worker.moves().front().line;
    const bool in_doubt = line.bound == Bound::kUpper;
    return std::pair(is_win(line.score) && !in_doubt ? line.score : 0,
                     line.depth - (in_doubt ? 1 : 0));
  };
  return (*std::ranges::max_element(members_, {}, progress))->worker;
}

}  // namespace yomikiri::search
