#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "mate/dfpn/prover.h"

namespace yomikiri::mate {

// Provers that share one table.
class ThreadPool {
 public:
  // Is called on the asking thread, with the nodes so far.
  using KeepGoing = std::function<bool(std::uint64_t nodes)>;

  ThreadPool(int threads, std::size_t hash_bytes);  // Throws std::bad_alloc

  // Counts nodes from 0. Unless it `keeps_table`, no answer depends on earlier problems.
  void begin_problem(bool keeps_table = false);

  // The answer is unsettled if `keep_going` ended the search.
  Answer ask(const Question& question, const KeepGoing& keep_going);

  std::uint64_t nodes() const { return nodes_; }
  int collections() const { return table_.collections(); }

 private:
  Table table_;
  std::vector<std::unique_ptr<Prover>> provers_;
  std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace yomikiri::mate
