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
  const bool votes = size() > 1 && task.line_count == 1 && task.max_depth == kMaxDepth;
  return votes ? vote() : worker(0);
}

// Each thread backs its move by its depth and its score. A mate needs no majority.
const Worker& ThreadPool::vote() {
  const auto line = [this](int i) -> const Line& { return worker(i).moves().front().line; };
  int lowest = kInfinite;
  for (int i = 0; i < size(); ++i) lowest = std::min(lowest, line(i).score);
  const auto backing = [&](int i) {
    return std::int64_t{line(i).score - lowest + 15} * line(i).depth;
  };
  const auto merit = [&](int i) {
    std::int64_t votes = 0;
    for (int j = 0; j < size(); ++j) votes += line(j).pv[0] == line(i).pv[0] ? backing(j) : 0;
    const bool wins = is_win(line(i).score) && line(i).bound != Bound::kUpper;
    return std::tuple(wins ? line(i).score : 0, votes, line(i).depth);
  };
  int best = 0;
  for (int i = 1; i < size(); ++i) {
    if (merit(i) > merit(best)) best = i;
  }
  return worker(best);
}

}  // namespace yomikiri::search
