// An nn.bin network's weights, laid out for the kernels of eval/nnue/layers.h.
#pragma once

#include <cstdint>
#include <span>

#include "eval/network.h"
#include "eval/nnue/file.h"
#include "eval/weight_memory.h"

namespace yomikiri {

// Layer sizes, padded with idle neurons to these multiples.
struct Shape {
  static constexpr int kAccumulatorStep = 128;
  static constexpr int kHiddenStep = 16;

  int l1 = 0;
  int l2 = 0;
  int l3 = 0;

  bool operator==(const Shape&) const = default;
};

// The weights go by groups of four inputs; within a group, each output's four lie together.
struct HiddenLayer {
  std::span<std::int32_t> biases;
  std::span<std::int8_t> weights;
};

class NnNetwork final : public Network {
 public:
  explicit NnNetwork(const NnFile& file);

  std::string description() const override { return to_string(architecture); }
  std::unique_ptr<PathNetwork> follow() const override;
  int divisor(int fv_scale) const override { return fv_scale; }

  Architecture architecture;
  Shape shape;
  std::span<std::int16_t> input_biases;
  std::span<std::int16_t> input_weights;  // A row of shape.l1 for each input
  HiddenLayer hidden1;                    // With one spare group of zeros at the end
  HiddenLayer hidden2;
  std::span<std::int32_t> output_weights;
  std::int32_t output_bias = 0;

 private:
  void allocate();

  WeightMemory memory_;
};

}  // namespace yomikiri
