// A classic network's weights, laid out for the kernels of eval/nnue/classic/layers.h.
#pragma once

#include <cstdint>
#include <span>

#include "eval/nnue/classic/file.h"
#include "eval/nnue/fv_scale.h"
#include "eval/nnue/head.h"
#include "eval/weight_memory.h"

namespace yomikiri::nnue {

// Layer sizes, padded with idle neurons to these multiples.
struct Shape {
  static constexpr int kAccumulatorStep = 128;
  static constexpr int kHiddenStep = Head::kStep;

  int l1 = 0;
  int l2 = 0;
  int l3 = 0;

  bool operator==(const Shape&) const = default;
};

class ClassicNetwork final : public ScaledNetwork {
 public:
  ClassicNetwork(const ClassicFile& file, FvScale stated);

  std::string description() const override { return to_string(architecture); }
  std::unique_ptr<PathNetwork> follow() const override;

  Architecture architecture;
  Shape shape;
  std::span<std::int16_t> input_biases;
  std::span<std::int16_t> input_weights;  // A row of shape.l1 for each input
  HiddenLayer hidden1;                    // With one spare group of zeros at the end
  Head head;

 private:
  void allocate();

  WeightMemory memory_;
};

}  // namespace yomikiri::nnue
