// A classic network as eval/accumulators.h needs it.
#pragma once

#include "eval/accumulators.h"
#include "eval/nnue/classic/layers.h"

namespace yomikiri::nnue {

template <typename Simd, typename Sizes, FeatureSet kFeatures>
class ClassicModel : public Layers<Simd, Sizes> {
 public:
  static constexpr bool kByKing = kFeatures == FeatureSet::kHalfKp;

  explicit ClassicModel(const ClassicNetwork& network)
      : Layers<Simd, Sizes>(network), weights_(network.input_weights.data()) {}

  template <int kPieces>
  RowChange<kPieces> rows_of(const PathStep& step, const Board& board, Color view) const {
    RowChange<kPieces> change;
    for_each_moved_piece<kPieces>(step, [&](int i, auto from, auto to) {
      const bool counts = i != 0 || has_input(kFeatures, from.piece);
      change.removed[i] = counts ? row(board, view, piece_number(view, from)) : weights_;
      change.added[i] = counts ? row(board, view, piece_number(view, to)) : weights_;
    });
    return change;
  }

  template <typename Remove, typename Add>
  void rows_between(const Board& old, const Board& now, Color view, Remove remove, Add add) const {
    for_each_difference(
        kFeatures, view, old, now, [&](int number) { remove(row(now, view, number)); },
        [&](int number) { add(row(now, view, number)); });
    const Row absent = row(now, view, kAbsentPiece);
    for_each_absent_difference(
        old, now, [&] { remove(absent); }, [&] { add(absent); });
  }

 private:
  Row row(const Board& board, Color view, int number) const {
    const std::size_t input = first_input(kFeatures, board, view) + number;
    return weights_ + input * this->accumulator_size();
  }

  const std::int16_t* weights_;
};

template <typename Simd, typename Sizes>
std::unique_ptr<PathNetwork> follow_classic(const ClassicNetwork& network) {
  if (network.architecture.features == FeatureSet::kKp) {
    return std::make_unique<Accumulators<ClassicModel<Simd, Sizes, FeatureSet::kKp>>>(network);
  }
  return std::make_unique<Accumulators<ClassicModel<Simd, Sizes, FeatureSet::kHalfKp>>>(network);
}

}  // namespace yomikiri::nnue
