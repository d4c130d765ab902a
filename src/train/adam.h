// AdamW, by Loshchilov and Hutter.
#pragma once

#include <cmath>
#include <cstdint>

#include "base/cuda/portable.h"
#include "train/parameter_layout.h"

namespace yomikiri::train {

struct AdamStep {
  static constexpr float kMomentumKept = 0.9F;
  static constexpr float kVarianceKept = 0.999F;

  struct Factors {
    float stride;
    float shrink;
    float gradient_scale;

    // Moves one weight, and clears its gradient.
    YOMIKIRI_PORTABLE void apply(float& weight, float& momentum, float& variance,
                                 float& gradient) const {
      constexpr float kEpsilon = 1e-8F;
      constexpr float kMost = ParameterLayout::kMaxWeight;
      // Without this, the means of inputs that never occur would sink into slow, subnormal numbers.
      constexpr float kTiny = 1e-20F;
      const float slope = gradient * gradient_scale;
      gradient = 0;
      momentum = kMomentumKept * momentum + (1 - kMomentumKept) * slope + kTiny;
      variance = kVarianceKept * variance + (1 - kVarianceKept) * slope * slope + kTiny * 1e-5F;
      const float moved = weight * shrink - stride * momentum / (sqrtf(variance) + kEpsilon);
      const float raised = moved < -kMost ? -kMost : moved;
      weight = kMost < raised ? kMost : raised;
    }
  };

  std::int64_t number = 1;
  float rate = 0;
  float decay = 0;
  float gradient_scale = 1;  // Turns the sum over a batch into its mean

  // For the rows before ParameterLayout::kAttackRow.
  Factors of_pieces() const { return at(rate); }

  // The inputs of attacks and of the policy are few and often on, so they bear a higher rate.
  Factors of_the_rest() const { return at(4 * rate); }

 private:
  Factors at(float own_rate) const {
    const auto fill = [this](double kept) {
      return static_cast<float>(1 - std::pow(kept, number));
    };
    return {own_rate * std::sqrt(fill(kVarianceKept)) / fill(kMomentumKept), 1 - own_rate * decay,
            gradient_scale};
  }
};

}  // namespace yomikiri::train
