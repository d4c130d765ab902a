#include "mate/dfpn/thread_pool.h"

#include <mutex>

#include "base/os/parallel.h"

namespace yomikiri::mate {

ThreadPool::ThreadPool(int threads, std::size_t hash_bytes) : table_(hash_bytes, threads > 1) {
  for (int index = 0; index < threads; ++index) {
    provers_.push_back(std::make_unique<Prover>(table_, index));
  }
}

void ThreadPool::begin_problem(bool keeps_table) {
  nodes_ = 0;
  if (keeps_table) return;
  table_.reset();
  for (const std::unique_ptr<Prover>& prover : provers_) prover->begin_problem();
}

Answer ThreadPool::ask(const Question& question, const KeepGoing& keep_going) {
  // Most questions are settled sooner than threads could be started.
  constexpr std::uint64_t kNodesAlone = 10'000;
  const std::uint64_t start = nodes_;
  std::atomic<bool> over = false;
  Answer answer = provers_[0]->ask(question, [&](std::uint64_t nodes) {
    over = !keep_going(nodes_ += nodes);
    return !over && (provers_.size() == 1 || nodes_ < start + kNodesAlone);
  });
  if (answer.state.settled() || over) return answer;

  std::mutex mutex;
  const auto work = [&](int thread) {
    const Answer own = provers_[thread]->ask(question, [&](std::uint64_t nodes) {
      nodes_ += nodes;
      if (thread == 0 && !keep_going(nodes_)) over = true;
      return !over;
    });
    over = true;
    const std::lock_guard lock(mutex);
    if (own.state.settled()) answer = own;
  };
  run_in_parallel(static_cast<int>(provers_.size()), work, [&] { over = true; });
  return answer;
}

}  // namespace yomikiri::mate
