// A network's weights, laid out for the kernels of eval/layers.h.
#pragma once

#include <cstdint>
#include <span>

#include "base/large_array.h"
#include "eval/nn_file.h"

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

class Network {
 public:
  explicit Network(const NnFile& file);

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

  LargeArray<std::byte> memory_;
};

}  // namespace yomikiri
