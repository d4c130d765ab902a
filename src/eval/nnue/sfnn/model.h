// An SFNN as eval/accumulators.h needs it.
#pragma once

#include "eval/accumulators.h"
#include "eval/nnue/sfnn/layers.h"

namespace yomikiri::nnue {

// kHalfKa is for HalfKA2, mirrored or not.
template <typename Simd, bool kHalfKa>
class SfnnModel : public SfnnLayers<Simd> {
 public:
  static constexpr bool kByKing = kHalfKa;

  using SfnnLayers<Simd>::SfnnLayers;

  template <int kPieces>
  RowChange<kPieces, ByteRow> rows_of(const PathStep& step, const Board& board, Color view) const {
    const Viewpoint viewpoint(this->network(), board, view);
    RowChange<kPieces, ByteRow> change;
    for_each_moved_piece<kPieces>(step, [&](int i, auto from, auto to) {
      change.removed[i] = viewpoint.row(from);
      change.added[i] = viewpoint.row(to);
    });
    return change;
  }

  template <typename Remove, typename Add>
  void rows_between(const Board& old, const Board& now, Color view, Remove remove, Add add) const {
    const Viewpoint viewpoint(this->network(), now, view);
    const auto remove_row = [&](auto... place) { remove(viewpoint.row(place...)); };
    const auto add_row = [&](auto... place) { add(viewpoint.row(place...)); };
    for_each_changed_piece(old, now, remove_row, add_row);
    for_each_absent_difference(old, now, remove_row, add_row);
  }

 private:
  class Viewpoint {
   public:
    Viewpoint(const SfnnNetwork& network, const Board& board, Color view)
        : network_(network), view_(view) {
      if (!kHalfKa) return;
      is_mirrored_ = network.shape.features == SfnnFeatures::kMirroredHalfKa2 &&
                     seen_by(view, board.king(view)) >= 45;
      first_ = (kPieceNumbers + kSquareCount) * seen(board.king(view));
    }

    ByteRow row() const { return network_.row(first_ + kAbsentPiece); }
    ByteRow row(InHand place) const { return network_.row(first_ + piece_number(view_, place)); }
    ByteRow row(OnBoard place) const {
      const int base = piece_numbers::kOnBoard[seen_by(view_, place.piece)];
      // In HalfKA2 both kings have the same numbers.
      return network_.row(first_ + (kHalfKa ? std::min(base, kPieceNumbers) : base) +
                          seen(place.square));
    }

   private:
    int seen(Square square) const {
      const auto turned = static_cast<Square>(seen_by(view_, square));
      return is_mirrored_ ? square_at(8 - file_of(turned), rank_of(turned)) : turned;
    }

    const SfnnNetwork& network_;
    Color view_;
    bool is_mirrored_ = false;
    int first_ = 0;
  };
};

template <typename Simd>
std::unique_ptr<PathNetwork> follow_sfnn(const SfnnNetwork& network) {
  if (network.shape.features == SfnnFeatures::kKa2) {
    return std::make_unique<Accumulators<SfnnModel<Simd, false>>>(network);
  }
  return std::make_unique<Accumulators<SfnnModel<Simd, true>>>(network);
}

}  // namespace yomikiri::nnue
