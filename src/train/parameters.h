#pragma once

#include <span>
#include <vector>

#include "base/os/large_array.h"
#include "base/random.h"
#include "eval/native/file.h"
#include "eval/native/inputs.h"

namespace yomikiri::train {

// A number for each weight of a network: the weights themselves, or their gradient. The output is
// in log-odds.
class Parameters {
 public:
  // Keeps 80 rows and a bias within 16 bits.
  static constexpr float kMaxWeight = 1.5F;

  Parameters() = default;
  explicit Parameters(int width) : width_(width), values_((kOutputRow + 3) * std::size_t(width)) {}

  int width() const { return width_; }
  std::span<float> all() { return {values_.data(), values_.size()}; }
  std::span<const float> all() const { return {values_.data(), values_.size()}; }

  // They lie in rows of width(): one for each input, and then these.
  static constexpr int kBiasRow = own::kInputCount;
  static constexpr int kOutputRow = kBiasRow + 1;        // The side to move's, then the other's
  static constexpr int kOutputBiasRow = kOutputRow + 2;  // Only its first value is used

  float* row(int index) { return &values_[std::size_t(index) * width_]; }
  const float* row(int index) const { return &values_[std::size_t(index) * width_]; }

 private:
  int width_ = 0;
  LargeArray<float> values_;
};

// Adds neurons that do not yet reach the output, so the network evaluates as it did. From an empty
// one, that makes a new network.
Parameters widened(const Parameters& network, int width, Random random);

OwnFile quantised(const Parameters& network);
Parameters dequantised(const OwnFile& file);

}  // namespace yomikiri::train
