// The last hidden layer and the output, which are alike in every nn.bin network.
#pragma once

#include <cstdint>
#include <span>

#include "eval/nnue/stored.h"
#include "eval/rows.h"

namespace yomikiri::nnue {

// The weights go by groups of four inputs; within a group, each output's four lie together.
struct HiddenLayer {
  // Copies the weights of the file's input `from` to the input `to`.
  void copy_input(const StoredLayer& stored, int from, int to) const {
    const std::size_t group = to / 4 * 4 * biases.size();
    for (std::size_t output = 0; output < stored.outputs(); ++output) {
      weights[group + 4 * output + to % 4] = stored.weights.at(output, from);
    }
  }

  void copy_biases(const StoredLayer& stored) const {
    for (std::size_t i = 0; i < stored.outputs(); ++i) biases[i] = stored.biases.at(0, i);
  }

  std::span<std::int32_t> biases;
  std::span<std::int8_t> weights;
};

// The sizes given to it are padded with idle neurons to multiples of kStep.
class Head {
 public:
  static constexpr int kStep = 16;

  // For WeightMemory.
  template <typename Visit>
  void for_each_array(Visit visit, int inputs, int neurons) {
    visit(hidden_.biases, neurons);
    visit(hidden_.weights, inputs * neurons);
    visit(output_weights_, neurons);
  }

  void copy(const StoredLayer& hidden, int stored_inputs, const StoredLayer& output) {
    hidden_.copy_biases(hidden);
    for (int i = 0; i < stored_inputs; ++i) hidden_.copy_input(hidden, i, i);
    for (std::size_t i = 0; i < hidden.outputs(); ++i) {
      output_weights_[i] = int{output.weights.at(0, i)};
    }
    output_bias_ = output.biases.at(0, 0);
  }

  template <typename Simd>
  std::int32_t output(const std::uint8_t* values, int inputs, int neurons) const {
    auto total = Simd::zero();
#pragma GCC unroll 2
    for (int at = 0; at < neurons; at += kStep) {
      const auto activations = activate<Simd>(at, values, inputs, neurons);
      const auto weights = Simd::load(output_weights_.data() + at);
      total = Simd::add32(total, Simd::multiply_small(activations, weights));
    }
    return static_cast<std::int32_t>(Simd::total32(total) + output_bias_);
  }

 private:
  // One vector of neurons, from `first` on.
  template <typename Simd>
  typename Simd::Vector activate(int first, const std::uint8_t* values, int inputs,
                                 int neurons) const {
    const std::int8_t* weights = hidden_.weights.data() + 4 * first;
    typename Simd::Vector sums[4] = {Simd::load(hidden_.biases.data() + first), Simd::zero(),
                                     Simd::zero(), Simd::zero()};
#pragma GCC unroll 2
    for (int at = 0; at < inputs; at += kStep) {
      unrolled<4>([&](int i) {
        const int offset = at + 4 * i;
        sums[i] =
            Simd::add_products(sums[i], values + offset, Simd::load(weights + offset * neurons));
      });
    }
    return Simd::activate(
        Simd::add32(Simd::add32(sums[0], sums[1]), Simd::add32(sums[2], sums[3])));
  }

  HiddenLayer hidden_;
  std::span<std::int32_t> output_weights_;
  std::int32_t output_bias_ = 0;
};

}  // namespace yomikiri::nnue
