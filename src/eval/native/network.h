// One of our own networks, laid out for eval/native/model.h.
#pragma once

#include <span>

#include "eval/native/file.h"
#include "eval/network.h"
#include "eval/weight_memory.h"

namespace yomikiri {

class OwnNetwork final : public Network {
 public:
  explicit OwnNetwork(const OwnFile& file);

  std::string description() const override;
  std::unique_ptr<PathNetwork> follow() const override;
  int divisor(int) const override { return divisor_; }

  std::span<std::int16_t> output_weights;
  std::span<std::int16_t> input_biases;
  std::span<std::int16_t> input_weights;
  std::int32_t output_bias;

 private:
  int divisor_;
  WeightMemory memory_;
};

}  // namespace yomikiri
