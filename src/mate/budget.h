// The time and nodes that one problem may take, shared out among the steps of its solution.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string_view>

#include "base/progress.h"
#include "base/stopwatch.h"

namespace yomikiri::mate {

inline constexpr double kNoTimeLimit = std::numeric_limits<double>::infinity();
inline constexpr std::uint64_t kNoNodeLimit = ~std::uint64_t{0};

struct Limits {
  double seconds = kNoTimeLimit;
  std::uint64_t nodes = kNoNodeLimit;
  std::function<bool()> is_stopped{};  // Asked often, on the calling thread
  ProgressCallback progress{};
};

// Ends a step when its part of the budget is spent.
struct OutOfTime {};

class Budget {
 public:
  // A step ends at the first of these.
  struct Part {
    double share = 1;  // Of the whole, with what was spent before
    double seconds = kNoTimeLimit;
    std::uint64_t nodes = kNoNodeLimit;
  };

  explicit Budget(Limits limits) : limits_(std::move(limits)) {}

  // Whether `step` came to its end. Steps do not nest.
  bool run(std::string_view stage, const std::function<void()>& step, Part part);
  bool run(std::string_view stage, const std::function<void()>& step) {
    return run(stage, step, Part{});
  }

  // Runs `round` with ever more nodes to a question, until it says that nothing is left in doubt.
  bool run_rounds(std::string_view stage, const std::function<bool(std::uint64_t effort)>& round);

  // Within a step, for what is short and must not be lost: the limits wait a little for it.
  void finish(const std::function<void()>& rest);

  // Is told the nodes so far.
  bool keep_going(std::uint64_t nodes);

  bool is_spent() const { return stopped_ || share_spent() >= 1; }
  double seconds() const { return clock_.seconds(); }

 private:
  double share_spent() const;

  Limits limits_;
  Stopwatch clock_;
  std::string_view stage_;
  Part end_;  // Of this step, from the start of the problem
  std::uint64_t nodes_ = 0;
  std::uint64_t next_look_ = 0;
  std::uint64_t grace_ = 0;  // No limit applies until so many nodes are searched
  bool step_is_over_ = false;
  bool stopped_ = false;
};

// The nodes that a question gets in the first round, and in the round after one of `effort`.
inline constexpr std::uint64_t kFirstEffort = 1000;
constexpr std::uint64_t next_effort(std::uint64_t effort) {
  return effort < (std::uint64_t{1} << 50) ? 3 * effort : effort;
}

}  // namespace yomikiri::mate
