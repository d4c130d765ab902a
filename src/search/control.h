// Decides when a search ends, and when its result may be given. Any thread may call it, except
// for begin(), which needs them all idle.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

#include "base/stopwatch.h"
#include "search/settings.h"
#include "search/time_plan.h"

namespace yomikiri::search {

class Control {
 public:
  // `started` has run since the search was asked for.
  void begin(const Limits& limits, std::optional<TimePlan> plan, Stopwatch started);

  // Counts a thread's new nodes and looks at the limits. Returns how many more it may search
  // before it calls again: none once the search is over.
  std::uint64_t check_in(std::uint64_t new_nodes);

  // Ends the search if it has had `factor` times its usual time. While pondering, it ends at the
  // ponderhit instead.
  void end_if_time_used(double factor);

  // More searching would not change the move. This ends only a search that is against the clock.
  void end_if_timed();

  void end() { ended_ = true; }
  bool has_ended() const { return ended_; }

  void stop();
  void ponderhit(std::optional<TimePlan> plan);

  // Blocks while pondering or searching without end.
  void wait_until_result_is_wanted();

  std::uint64_t nodes() const { return nodes_; }
  std::int64_t milliseconds() const { return started_.milliseconds(); }

 private:
  double now() const { return 1000 * started_.seconds(); }
  void start_clock(double at);

  Stopwatch started_;
  std::function<bool()> is_stopped_;
  std::thread::id caller_;  // Of begin(). Only it asks `is_stopped_`.
  std::uint64_t node_limit_ = 0;
  std::int64_t movetime_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> ended_ = false;
  std::atomic<double> deadline_ = 0;

  std::mutex mutex_;  // Guards the rest
  std::condition_variable released_;
  std::optional<TimePlan> plan_;
  bool infinite_ = false;
  bool pondering_ = false;
  bool end_at_ponderhit_ = false;
};

}  // namespace yomikiri::search
