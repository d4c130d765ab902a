// One of our own networks as eval/accumulators.h needs it.
#pragma once

#include "eval/accumulators.h"
#include "eval/native/inputs.h"
#include "eval/native/network.h"

namespace yomikiri {

template <typename Simd>
class OwnModel {
 public:
  static constexpr bool kByKing = true;
  using Sums = Rows<Simd, kOwnWidthStep>;

  explicit OwnModel(const OwnNetwork& network)
      : width_(static_cast<int>(network.input_biases.size())),
        output_bias_(network.output_bias),
        weights_(network.input_weights.data()),
        output_weights_(network.output_weights.data()) {}

  int accumulator_size() const { return width_; }

  template <int kPieces>
  RowChange<2 * kPieces> rows_of(const PathStep& step, const Board& board, Color view) const {
    const own::Viewpoint viewpoint(board, view);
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
    const own::Viewpoint viewpoint(now, view);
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
    explicit Pass(const OwnModel& model) : model_(model) {}

    // Updates `from` into `to` on the way. With no change, nothing is written.
    template <int Count>
    void feed(int half, Row from, RowChange<Count> change, std::int16_t* to) {
      const int width = model_.width_;
      const Row weights = model_.output_weights_ + half * width;
      for (int tile = 0; tile < width; tile += kOwnWidthStep) {
        unrolled<Sums::kTile>([&](int i) {
          const int at = tile + i * Sums::kWords;
          const auto values = Sums::changed(from, change, at);
          if (Count != 0) Simd::store(to + at, values);
          total_ = Simd::add_weighted_squares(total_, values, Simd::load(weights + at));
        });
      }
    }

    int output() const {
      return static_cast<std::int32_t>(Simd::total32(total_) + model_.output_bias_);
    }

   private:
    typename Simd::Vector total_ = Simd::zero();
    const OwnModel& model_;
  };

 private:
  Row row(int input) const { return weights_ + input * width_; }

  int width_;
  std::int32_t output_bias_;
  Row weights_;
  Row output_weights_;
};

}  // namespace yomikiri
