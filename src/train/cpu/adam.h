// AdamW, by Loshchilov and Hutter.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "train/checkpoint.h"

namespace yomikiri::train {

struct AdamStep {
  static constexpr float kMomentumKept = 0.9F;
  static constexpr float kVarianceKept = 0.999F;

  std::int64_t number = 1;
  float rate = 0;
  float decay = 0;
  float gradient_scale = 1;  // Turns the sum over a batch into its mean

  // Moves the values from `first` to `last`, and clears their gradient.
  void apply(Checkpoint& state, Parameters& gradient, std::size_t first, std::size_t last) const {
    constexpr float kEpsilon = 1e-8F;
    const auto fill = [this](double kept) {
      return static_cast<float>(1 - std::pow(kept, number));
    };
    const float stride = rate * std::sqrt(fill(kVarianceKept)) / fill(kMomentumKept);
    const float shrink = 1 - rate * decay;
    const float scale = gradient_scale;
    float* __restrict weights = state.network.row(0);
    float* __restrict momentum = state.momentum.row(0);
    float* __restrict variance = state.variance.row(0);
    float* __restrict slopes = gradient.row(0);
    // Without this, the means of inputs that never occur would sink into slow, subnormal numbers.
    constexpr float kTiny = 1e-20F;
    for (std::size_t i = first; i < last; ++i) {
      const float slope = slopes[i] * scale;
      slopes[i] = 0;
      momentum[i] = kMomentumKept * momentum[i] + (1 - kMomentumKept) * slope + kTiny;
      variance[i] =
          kVarianceKept * variance[i] + (1 - kVarianceKept) * slope * slope + kTiny * 1e-5F;
      const float moved =
          weights[i] * shrink - stride * momentum[i] / (std::sqrt(variance[i]) + kEpsilon);
      weights[i] = std::min(std::max(moved, -Parameters::kMaxWeight), Parameters::kMaxWeight);
    }
  }
};

}  // namespace yomikiri::train
