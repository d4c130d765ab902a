// One of our own networks, laid out for eval/native/model.h.
#pragma once

#include <optional>
#include <span>

#include "eval/native/file.h"
#include "eval/network.h"
#include "eval/weight_memory.h"

namespace yomikiri {

class NativeNetwork final : public Network {
 public:
  explicit NativeNetwork(const NativeFile& file);

  std::string description() const override;
  std::unique_ptr<PathNetwork> follow() const override;
  int divisor(int) const override { return divisor_; }
  int scale() const override { return scale_; }
  const policy::Policy* policy() const override { return policy_ ? &*policy_ : nullptr; }

  std::span<std::int16_t> output_weights;
  std::span<std::int16_t> input_biases;
  std::span<std::int16_t> input_weights;
  std::span<std::int16_t> attack_weights;  // May be empty
  std::int32_t output_bias;

 private:
  int divisor_;
  int scale_;
  std::optional<policy::Policy> policy_;
  WeightMemory memory_;
};

}  // namespace yomikiri
