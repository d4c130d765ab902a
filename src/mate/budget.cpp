#include "mate/budget.h"

#include <algorithm>

namespace yomikiri::mate {

bool Budget::run(std::string_view stage, const std::function<void()>& step, Part part) {
  stage_ = stage;
  end_ = {part.share, seconds() + part.seconds,
          nodes_ + std::min(part.nodes, kNoNodeLimit - nodes_)};
  grace_ = next_look_ = 0;
  try {
    step();
    return true;
  } catch (const OutOfTime&) {
    return false;
  }
}

bool Budget::run_rounds(std::string_view stage,
                        const std::function<bool(std::uint64_t effort)>& round) {
  return run(stage, [&] {
    for (std::uint64_t effort = kFirstEffort; !round(effort);) effort = next_effort(effort);
  });
}

void Budget::finish(const std::function<void()>& rest) {
  constexpr std::uint64_t kGraceNodes = 200'000;
  grace_ = nodes_ + kGraceNodes;
  rest();
  grace_ = 0;
}

bool Budget::keep_going(std::uint64_t nodes) {
  // Questions that the table answers come far faster than the clock and the caller need asking.
  constexpr std::uint64_t kNodesPerLook = 128;
  constexpr std::uint64_t kGraceOnceStopped = 10'000;
  nodes_ = nodes;
  if (nodes >= next_look_) {
    next_look_ = nodes + kNodesPerLook;
    const double share = share_spent();
    if (limits_.progress) limits_.progress({stage_, "nodes", share, static_cast<double>(nodes)});
    stopped_ = stopped_ || (limits_.is_stopped && limits_.is_stopped());
    if (stopped_) grace_ = std::min(grace_, nodes + kGraceOnceStopped);
    step_is_over_ =
        stopped_ || share >= end_.share || nodes >= end_.nodes || seconds() >= end_.seconds;
  }
  return nodes < grace_ || !step_is_over_;
}

double Budget::share_spent() const {
  if (limits_.seconds <= 0 || nodes_ >= limits_.nodes) return 1;
  return std::max(seconds() / limits_.seconds,
                  static_cast<double>(nodes_) / static_cast<double>(limits_.nodes));
}

}  // namespace yomikiri::mate
