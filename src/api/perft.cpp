#include "yomikiri/perft.h"

#include <algorithm>
#include <atomic>
#include <thread>

#include "api/access.h"
#include "perft/perft.h"

namespace yomikiri {
namespace {

// Tells the caller of progress on its own thread, and ends the helpers if it throws.
class PerftWatcher {
 public:
  explicit PerftWatcher(const PerftOptions& options) : options_(options) {}

  perft::Options inner_options() {
    perft::Options inner{.threads = std::max(options_.threads, 1),
                         .hash_bytes = affordable_bytes(options_.hash_mib)};
    if (!options_.on_progress) return inner;
    inner.progress = [this](const Progress& progress) {
      share_ = progress.fraction;
      poll();
    };
    inner.poll = [this] { poll(); };
    return inner;
  }

 private:
  void poll() {
    if (std::this_thread::get_id() != caller_) {
      if (has_ended_) throw std::runtime_error("stopped");  // The caller's exception outranks it.
      return;
    }
    try {
      options_.on_progress(share_);
    } catch (...) {
      has_ended_ = true;
      throw;
    }
  }

  const PerftOptions& options_;
  std::thread::id caller_ = std::this_thread::get_id();
  double share_ = 0;
  std::atomic<bool> has_ended_ = false;
};

PerftCounts public_counts(const perft::Counts& counts) {
  if (counts.nodes >> 64 != 0) throw std::overflow_error("the count does not fit in 64 bits");
  const auto narrow = [](perft::Count count) { return static_cast<std::uint64_t>(count); };
  return {narrow(counts.nodes), narrow(counts.captures), narrow(counts.promotions),
          narrow(counts.checks), narrow(counts.checkmates)};
}

}  // namespace

PerftCounts count_sequences(const Position& position, int depth, const PerftOptions& options) {
  PerftWatcher watcher(options);
  return public_counts(
      perft::count(PositionAccess::game(position).board(), depth, watcher.inner_options()));
}

std::map<std::string, PerftCounts> count_by_first_move(const Position& position, int depth,
                                                       const PerftOptions& options) {
  PerftWatcher watcher(options);
  std::map<std::string, PerftCounts> counts;
  for (const perft::Branch& branch :
       perft::divide(PositionAccess::game(position).board(), depth, watcher.inner_options())) {
    counts[to_usi(branch.move)] = public_counts(branch.counts);
  }
  return counts;
}

}  // namespace yomikiri
