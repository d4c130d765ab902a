// What works out gradients and moves the weights: threads, or a GPU.
#pragma once

#include <cstddef>
#include <functional>

#include "train/adam.h"
#include "train/data/dataset.h"

namespace yomikiri::train {

// The policy costs more than the evaluation and needs fewer positions, so an epoch takes only one
// in this many.
inline constexpr int kPolicyStride = 3;

inline int first_policy_place(const Run& run, std::size_t epoch) {
  return static_cast<int>((run.targets[0] + epoch) % kPolicyStride);
}

// How a window is gone through. Both functions take the place of a batch's first run.
struct Course {
  std::size_t batch_runs;
  std::function<AdamStep(std::size_t)> step_after;
  std::function<void(std::size_t)> on_batch;

  Dataset::Window batch(Dataset::Window window, std::size_t at) const {
    return window.subspan(at, std::min(batch_runs, window.size() - at));
  }
};

// Losses are sums of squared errors.
class Learner {
 public:
  virtual ~Learner() = default;

  virtual void learn(Dataset::Window window, const Course& course) = 0;

  // Brings the checkpoint that it was given up to date, and returns the epoch's loss.
  virtual double finish_epoch() = 0;

  virtual double loss_of(const std::deque<Run>& runs) = 0;
};

}  // namespace yomikiri::train
