// The arithmetic of a classic network, for any instruction set of base/simd/simd.h.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "eval/nnue/classic/network.h"
#include "eval/rows.h"

namespace yomikiri::nnue {

// Stands in for a Shape, so that the loops below unroll into straight code.
template <int L1, int L2, int L3>
struct FixedShape {
  static constexpr int l1 = L1;
  static constexpr int l2 = L2;
  static constexpr int l3 = L3;

  explicit FixedShape(const Shape&) {}
  static bool fits(const Shape& shape) { return shape == Shape{L1, L2, L3}; }
};

template <typename Simd, typename Sizes>
class Layers {
  using Vector = typename Simd::Vector;
  static constexpr int kWords = simd::kVectorBytes / 2;  // 16-bit values in a vector
  static constexpr int kSums = simd::kVectorBytes / 4;   // 32-bit values in a vector
  static constexpr int kTile = Shape::kAccumulatorStep / kWords;

 public:
  using Sums = Rows<Simd, Shape::kAccumulatorStep>;

  explicit Layers(const ClassicNetwork& network) : network_(network), sizes_(network.shape) {}

  int accumulator_size() const { return sizes_.l1; }

  // One evaluation: feed() the side to move's view, then the other, then take the output().
  class Pass {
   public:
    explicit Pass(Layers& layers) : layers_(layers), end_(layers.nonzero_.data()) {}

    // Updates `from` into `to` on the way, while the values are in registers. With no change,
    // nothing is written.
    template <int Count>
    void feed(int half, Row from, RowChange<Count> change, std::int16_t* to) {
      const int l1 = layers_.sizes_.l1;
#pragma GCC unroll 2
      for (int at = 0; at < l1; at += kTile * kWords) {
        Vector tile[kTile];
        unrolled<kTile>([&](int i) { tile[i] = Sums::changed(from, change, at + i * kWords); });
        if (Count != 0) unrolled<kTile>([&](int i) { Simd::store(to + at + i * kWords, tile[i]); });
        const Vector low = Simd::pack_clipped(tile[0], tile[1]);
        const Vector high = Simd::pack_clipped(tile[2], tile[3]);
        const int offset = half * l1 + at;
        Simd::store(&layers_.inputs_[offset], low);
        Simd::store(&layers_.inputs_[offset + simd::kVectorBytes], high);
        end_ = Simd::append_nonzero(low, high, offset, end_);
      }
    }

    int output() { return layers_.propagate(end_); }

   private:
    Layers& layers_;
    std::uint16_t* end_;
  };

 private:
  // The first hidden layer's neurons from `first` on, `Width` vectors of them, from the groups of
  // inputs that are not zero. Several chains of sums hide the latency of the multiplication.
  template <int Width>
  void sparse_layer(int first, const std::uint16_t* end, std::uint8_t* outputs) const {
    constexpr int kChains = Simd::kLiveVectors / 2;
    const std::int8_t* weights = network_.hidden1.weights.data() + 4 * first;
    const std::int32_t* biases = network_.hidden1.biases.data() + first;
    Vector sums[kChains * Width];
    unrolled<kChains * Width>(
        [&](int i) { sums[i] = i < Width ? Simd::load(biases + i * kSums) : Simd::zero(); });
    const std::uint16_t* next = nonzero_.data();
    do {
      unrolled<kChains>([&](int chain) {
        const std::size_t offset = next[chain];
        const std::int8_t* group = weights + offset * sizes_.l2;
        unrolled<Width>([&](int i) {
          Vector& sum = sums[chain * Width + i];
          sum = Simd::add_products(sum, &inputs_[offset], Simd::load(group + i * 4 * kSums));
        });
      });
      next += kChains;
    } while (next < end);
    unrolled<Width>([&](int i) {
      unrolled<kChains - 1>(
          [&](int chain) { sums[i] = Simd::add32(sums[i], sums[(chain + 1) * Width + i]); });
      Simd::store_bytes(outputs + first + i * kSums, Simd::activate(sums[i]));
    });
  }

  int propagate(std::uint16_t* end) {
    // The list is read several entries at a time, so it ends with the spare group of zeros.
    unrolled<Simd::kLiveVectors / 2>([&](int i) { end[i] = 2 * sizes_.l1; });
    int first = 0;
    for (; first + 2 * kSums <= sizes_.l2; first += 2 * kSums) {
      sparse_layer<2>(first, end, hidden_.data());
    }
    if (first < sizes_.l2) sparse_layer<1>(first, end, hidden_.data());

    return network_.head.template output<Simd>(hidden_.data(), sizes_.l2, sizes_.l3);
  }

  const ClassicNetwork& network_;
  Sizes sizes_;
  alignas(simd::kVectorBytes) std::array<std::uint8_t, kMaxHiddenSize> hidden_{};
  alignas(simd::kVectorBytes) std::array<std::uint8_t, 2 * kMaxAccumulatorSize + 4> inputs_{};
  // Where the groups of four inputs that are not all zero start.
  alignas(simd::kVectorBytes) std::array<std::uint16_t, kMaxAccumulatorSize / 2 + 32> nonzero_{};
};

}  // namespace yomikiri::nnue
