// An SFNN's weights, laid out for the kernels of eval/nnue/sfnn/model.h.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "eval/nnue/fv_scale.h"
#include "eval/nnue/head.h"
#include "eval/nnue/sfnn/byte_rows.h"
#include "eval/nnue/sfnn/file.h"
#include "eval/nnue/sfnn/stack_choice.h"
#include "eval/weight_memory.h"

namespace yomikiri::nnue {

class SfnnNetwork final : public ScaledNetwork {
 public:
  struct Stack {
    std::array<std::int32_t, kMaxSfnnOutputs> biases{};
    // By groups of eight outputs; within one, by vectors of inputs; within one, by output.
    std::span<std::int8_t> weights;
    Head head;
  };

  // `progress_file` is the content of progress.bin, if there is one. Throws InputError.
  SfnnNetwork(SfnnFile file, std::optional<std::string_view> progress_file, FvScale stated);

  std::string description() const override;
  std::unique_ptr<PathNetwork> follow() const override;

  // K+A2 has the inputs of K-P here: each king's two rows are merged into one.
  ByteRow row(std::size_t input) const {
    return {&input_weights_[input * width], outliers_.data() + outlier_starts_[input],
            outliers_.data() + outlier_starts_[input + 1]};
  }

  SfnnShape shape;
  int width;  // These three are padded with idle neurons
  int head_inputs;
  int head_neurons;
  Progress progress;
  std::span<std::int16_t> input_biases;
  std::vector<Stack> stacks;

 private:
  void allocate();
  int position_of(int neuron) const;
  void read_inputs(SfnnFile& file);
  void append_row(std::span<const std::int16_t> weights);
  void copy_stack(const StoredStack& stored, Stack& stack) const;

  WeightMemory memory_;
  std::span<std::int8_t> input_weights_;
  std::vector<Outlier> outliers_;
  std::vector<std::uint32_t> outlier_starts_ = {0};  // By row
};

}  // namespace yomikiri::nnue
