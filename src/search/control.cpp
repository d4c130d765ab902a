#include "search/control.h"

#include <algorithm>
#include <limits>

namespace yomikiri::search {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr std::uint64_t kNodesPerCheckIn = 256;

}  // namespace

void Control::begin(const Limits& limits, std::optional<TimePlan> plan, Stopwatch started) {
  const std::lock_guard lock(mutex_);
  started_ = started;
  is_stopped_ = limits.is_stopped;
  caller_ = std::this_thread::get_id();
  node_limit_ = limits.nodes > 0 ? limits.nodes : std::numeric_limits<std::uint64_t>::max();
  movetime_ = limits.movetime_ms;
  nodes_ = 0;
  ended_ = false;
  deadline_ = kNever;
  plan_ = plan;
  infinite_ = limits.infinite;
  pondering_ = limits.ponder;
  end_at_ponderhit_ = false;
  if (!pondering_) start_clock(0);
}

void Control::start_clock(double at) {
  if (infinite_) return;
  deadline_ = at + std::min(plan_ ? plan_->most : kNever,
                            movetime_ > 0 ? static_cast<double>(movetime_) : kNever);
}

std::uint64_t Control::check_in(std::uint64_t new_nodes) {
  const std::uint64_t nodes = nodes_ += new_nodes;
  if (nodes >= node_limit_ || now() >= deadline_) end();
  if (is_stopped_ && std::this_thread::get_id() == caller_ && is_stopped_()) stop();
  return ended_ ? 0 : std::min(kNodesPerCheckIn, node_limit_ - nodes);
}

void Control::end_if_time_used(double factor) {
  const std::lock_guard lock(mutex_);
  end_at_ponderhit_ = plan_ && !infinite_ && !plan_->use_most && now() >= plan_->usual * factor;
  if (end_at_ponderhit_ && !pondering_) end();
}

void Control::end_if_timed() {
  const std::lock_guard lock(mutex_);
  end_at_ponderhit_ = !infinite_ && (plan_ || movetime_ > 0);
  if (end_at_ponderhit_ && !pondering_) end();
}

void Control::stop() {
  const std::lock_guard lock(mutex_);
  infinite_ = pondering_ = false;
  end();
  released_.notify_all();
}

void Control::ponderhit(std::optional<TimePlan> plan) {
  const std::lock_guard lock(mutex_);
  if (!pondering_) return;
  pondering_ = false;
  if (plan) plan_ = plan;
  start_clock(now());
  if (end_at_ponderhit_) end();
  released_.notify_all();
}

void Control::wait_until_result_is_wanted() {
  std::unique_lock lock(mutex_);
  released_.wait(lock, [this] { return !infinite_ && !pondering_; });
}

}  // namespace yomikiri::search
