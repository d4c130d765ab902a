// One of our own networks as eval/accumulators.h needs it.
#pragma once

#include "eval/accumulators.h"
#include "eval/native/attack_inputs.h"
#include "eval/native/inputs.h"
#include "eval/native/network.h"

namespace yomikiri {

template <typename Simd>
class NativeModel {
 public:
  static constexpr bool kByKing = true;
  using Sums = Rows<Simd, kNativeWidthStep>;

  explicit NativeModel(const NativeNetwork& network)
      : width_(static_cast<int>(network.input_biases.size())),
        output_bias_(network.output_bias),
        weights_(network.input_weights.data()),
        attack_weights_(network.attack_weights.empty() ? nullptr : network.attack_weights.data()),
        output_weights_(network.output_weights.data()) {}

  int accumulator_size() const { return width_; }

  template <int kPieces>
  RowChange<2 * kPieces> rows_of(const PathStep& step, const Board& board, Color view) const {
    const native::Viewpoint viewpoint(board, view);
    RowChange<2 * kPieces> change;
    for_each_moved_piece<kPieces>(step, [&](int i, auto from, auto to) {
      unrolled<2>([&](int j) {
        change.removed[2 * i + j] = row(viewpoint.inputs(from)[j]);
        change.added[2 * i + j] = row(viewpoint.inputs(to)[j]);
      });
    });
    return change;
  }

  template <typename Remove, typename Add>
  void rows_between(const Board& old, const Board& now, Color view, Remove remove, Add add) const {
    const native::Viewpoint viewpoint(now, view);
    const auto with_rows = [&](auto& visit) {
      return [&](auto place) {
        for (const int input : viewpoint.inputs(place)) visit(row(input));
      };
    };
    for_each_changed_piece(old, now, with_rows(remove), with_rows(add));
  }

  // One evaluation: feed() the side to move's view, then the other, then take the output().
  class Pass {
   public:
    Pass(const NativeModel& model, const Board& board) : model_(model), us_(board.side()) {
      if (model.attack_weights_ != nullptr) attacks_.find(board);
    }

    // Updates `from` into `to` on the way. With no change, nothing is written.
    template <int Count>
    void feed(int half, Row from, RowChange<Count> change, std::int16_t* to) {
      int at = 0;
      if constexpr (2 * Sums::kTile <= Simd::kLiveVectors) {
        for (; at + 2 * kNativeWidthStep <= model_.width_; at += 2 * kNativeWidthStep) {
          feed_tile<2 * Sums::kTile>(half, from, change, to, at);
        }
      }
      for (; at < model_.width_; at += kNativeWidthStep) {
        feed_tile<Sums::kTile>(half, from, change, to, at);
      }
    }

    int output() const {
      return static_cast<std::int32_t>(Simd::total32(total_) + model_.output_bias_);
    }

   private:
    template <int kVectors, int Count>
    void feed_tile(int half, Row from, const RowChange<Count>& change, std::int16_t* to, int at) {
      const int width = model_.width_;
      typename Simd::Vector tile[kVectors];
      unrolled<kVectors>([&](int i) {
        tile[i] = Sums::changed(from, change, at + i * Sums::kWords);
        if (Count != 0) Simd::store(to + at + i * Sums::kWords, tile[i]);
      });
      for (const int input : attacks_[half == 0 ? us_ : ~us_]) {
        const Row row = model_.attack_weights_ + input * width + at;
        unrolled<kVectors>(
            [&](int i) { tile[i] = Simd::add16(tile[i], Simd::load(row + i * Sums::kWords)); });
      }
      const Row weights = model_.output_weights_ + half * width + at;
      unrolled<kVectors>([&](int i) {
        total_ =
            Simd::add_weighted_squares(total_, tile[i], Simd::load(weights + i * Sums::kWords));
      });
    }

    typename Simd::Vector total_ = Simd::zero();
    const NativeModel& model_;
    Color us_;
    native::AttackInputs attacks_;
  };

 private:
  Row row(int input) const { return weights_ + input * width_; }

  int width_;
  std::int32_t output_bias_;
  Row weights_;
  Row attack_weights_;
  Row output_weights_;
};

}  // namespace yomikiri
