// The arithmetic of an SFNN, for any instruction set of base/simd/simd.h.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "eval/nnue/sfnn/network.h"

namespace yomikiri::nnue {

template <typename Simd>
class SfnnLayers {
  using Vector = typename Simd::Vector;

  // Eight outputs of a stack's first layer, on their way. So narrow a layer is not worth the search
  // for inputs that are zero.
  struct Dots {
    // `at` counts inputs, and `weights` are those of the group.
    void add(Vector inputs, const std::int8_t* weights, int at) {
      unrolled<kSfnnOutputStep>([&](int i) {
        const Vector row = Simd::load(weights + at * kSfnnOutputStep + i * simd::kVectorBytes);
        dots[i] = Simd::add_dot(dots[i], inputs, row);
      });
    }
    void add_to(std::int32_t* sums) const {
      unrolled<kSfnnOutputStep>([&](int i) { sums[i] += Simd::dot_total(dots[i]); });
    }

    typename Simd::Dot dots[kSfnnOutputStep] = {};
  };

 public:
  using Sums = ByteRows<Simd>;

  explicit SfnnLayers(const SfnnNetwork& network) : choice_(network.progress), network_(network) {}

  const SfnnNetwork& network() const { return network_; }
  int accumulator_size() const { return network_.width; }

  // One evaluation: feed() the side to move's view, then the other, then take the output().
  class Pass {
   public:
    Pass(SfnnLayers& layers, const Board& board)
        : network_(layers.network_),
          stack_(network_.stacks[layers.choice_.stack(board)]),
          inputs_(layers.inputs_.data()) {}

    // Updates `from` into `to` on the way; with no change, `to` is not written. The outliers are
    // lent to `from` meanwhile, so that the loop need not know of them.
    template <int Count>
    void feed(int half, std::int16_t* from, RowChange<Count, ByteRow> change, std::int16_t* to) {
      const int width = network_.width;
      const std::int8_t* weights = stack_.weights.data();
      std::uint8_t* inputs = inputs_;
      Dots dots = first_group_;
      Sums::apply_outliers(from, change.removed, change.added);
      for (int at = 0, input = half * width / 2; at < width;
           at += kByteRowStep, input += simd::kVectorBytes) {
        const typename Sums::Tile tile(from, change, at);
        if (Count != 0) tile.store(to, at);
        const Vector products =
            Simd::pack_clipped(Simd::multiply_clipped(tile.sums[0], tile.sums[1]),
                               Simd::multiply_clipped(tile.sums[2], tile.sums[3]));
        Simd::store(inputs + input, products);
        dots.add(products, weights, input);
      }
      Sums::apply_outliers(from, change.added, change.removed);
      first_group_ = dots;
    }

    int output() const {
      const SfnnShape& shape = network_.shape;
      std::array<std::int32_t, kMaxSfnnOutputs> sums = stack_.biases;
      first_group_.add_to(sums.data());
      for (int first = kSfnnOutputStep; first < shape.h1; first += kSfnnOutputStep) {
        further_group(first).add_to(&sums[first]);
      }
      std::array<std::uint8_t, 2 * kMaxSfnnOutputs> values{};
      for (int i = 0; i < shape.h1; ++i) {
        values[i] = std::min<std::int64_t>(std::int64_t{sums[i]} * sums[i] >> 19, 127);
        values[shape.h1 + i] = std::clamp(sums[i] >> 6, 0, 127);
      }
      const std::uint32_t shortcut = shape.has_shortcut() ? sums[shape.h1] : 0;
      return static_cast<std::int32_t>(
          shortcut + stack_.head.template output<Simd>(values.data(), network_.head_inputs,
                                                       network_.head_neurons));
    }

   private:
    Dots further_group(int first) const {
      Dots dots;
      for (int at = 0; at < network_.width; at += simd::kVectorBytes) {
        dots.add(Simd::load(inputs_ + at), &stack_.weights[first * network_.width], at);
      }
      return dots;
    }

    Dots first_group_;
    const SfnnNetwork& network_;
    const SfnnNetwork::Stack& stack_;
    std::uint8_t* inputs_;
  };

 private:
  alignas(simd::kVectorBytes) std::array<std::uint8_t, kMaxSfnnWidth> inputs_{};
  StackChoice choice_;
  const SfnnNetwork& network_;
};

}  // namespace yomikiri::nnue
