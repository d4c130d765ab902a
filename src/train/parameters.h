#pragma once

#include <span>
#include <vector>

#include "base/os/large_array.h"
#include "base/random.h"
#include "eval/native/attack_inputs.h"
#include "eval/native/file.h"
#include "eval/native/inputs.h"
#include "eval/policy/features.h"
#include "train/parameter_layout.h"

namespace yomikiri::train {

// A number for each weight of a network: the weights themselves, or their gradient. The output is
// in log-odds.
class Parameters : public ParameterLayout {
 public:
  Parameters() = default;
  explicit Parameters(int width)
      : width_(width), values_(kRows * std::size_t(width) + kPolicyWeights) {}

  int width() const { return width_; }
  std::span<float> all() { return {values_.data(), values_.size()}; }
  std::span<const float> all() const { return {values_.data(), values_.size()}; }

  float* policy_row(int index) { return row(kRows) + index * policy::kColumns; }
  const float* policy_row(int index) const { return row(kRows) + index * policy::kColumns; }

  float* row(int index) { return &values_[std::size_t(index) * width_]; }
  const float* row(int index) const { return &values_[std::size_t(index) * width_]; }

 private:
  int width_ = 0;
  LargeArray<float> values_;
};

// Adds neurons that do not yet reach the output, so the network evaluates as it did. From an empty
// one, that makes a new network.
Parameters widened(const Parameters& network, int width, Random random);

// `scale` is the evaluation that is to be worth one unit of log-odds.
NativeFile quantised(const Parameters& network, int scale = kStandardScale);
Parameters dequantised(const NativeFile& file);

}  // namespace yomikiri::train
