// Keeps a network's first layer up to date along a path, doing the work only when it is needed.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/flatten.h"
#include "eval/layers.h"
#include "eval/path.h"

namespace yomikiri {

template <typename Simd, typename Sizes, FeatureSet kFeatures>
class Accumulators final : public PathNetwork {
  static constexpr bool kByKing = kFeatures == FeatureSet::kHalfKp;
  static constexpr int kSnapshots = kByKing ? 2 * kSquareCount : 2;
  static constexpr int kPathSlots = 2 * (Path::kMaxDepth + 1);

  using Pass = typename Layers<Simd, Sizes>::Pass;

 public:
  explicit Accumulators(const Network& network)
      : layers_(network),
        weights_(network.input_weights.data()),
        sums_((kPathSlots + kSnapshots) * network.input_biases.size()),
        snapshots_(kSnapshots) {
    for (int i = 0; i < kSnapshots; ++i) {
      std::ranges::copy(network.input_biases, slot(kPathSlots + i));
    }
  }

  void reset(Path& path, const Board& root) override {
    absent_ = absent_piece_count(root);
    for (const Color view : kColors) rebuild(path, root, view);
  }

  YOMIKIRI_FLATTEN int output(Path& path, const Board& board) override {
    const Color us = board.side();
    const int depth = path.depth;
    PathStep& step = path.steps[depth];
    Pass pass(layers_);
    if (is_one_plain_move_behind(path)) {
      if (step.captured == kNoPiece) {
        feed_move<1>(pass, step, depth, board);
      } else {
        feed_move<2>(pass, step, depth, board);
      }
      step.summed = {true, true};
    } else {
      catch_up(path, board);
      pass.feed(0, sums(depth, us), RowChange<0>{}, nullptr);
      pass.feed(1, sums(depth, ~us), RowChange<0>{}, nullptr);
    }
    return pass.output();
  }

 private:
  // The position for which an accumulator was last rebuilt, one for each view and king square.
  struct Snapshot {
    Board board;
    int absent = 0;
  };

  std::int16_t* slot(int index) { return &sums_[index * layers_.accumulator_size()]; }
  std::int16_t* sums(int depth, Color view) { return slot(2 * depth + view); }

  Row row(const Board& board, Color view, int number) const {
    const std::size_t input = first_input(kFeatures, board, view) + number;
    return weights_ + input * layers_.accumulator_size();
  }

  // In HalfKP a king is no piece: its move changes every input of its own view, and none of the
  // other's.
  static bool moves_anchor(const PathStep& step) {
    return kByKing && !step.move.is_drop() && type_of(step.lifted) == kKing;
  }

  static bool is_one_plain_move_behind(const Path& path) {
    if (path.depth == 0) return false;
    const PathStep* step = &path.steps[path.depth];
    return step[-1].summed[kBlack] && step[-1].summed[kWhite] && !moves_anchor(*step);
  }

  // The moved piece, then the captured one. `board` need only have the viewer's king in its place.
  template <int Count>
  RowChange<Count> rows_of(const PathStep& step, const Board& board, Color view) const {
    const Move move = step.move;
    RowChange<Count> change;
    if (Count == 1 && move.is_drop()) {
      const Piece piece = make_piece(step.mover, move.dropped());
      const int index = step.hand.count(move.dropped()) - 1;
      change.removed[0] = row(board, view, hand_number(view, piece, index));
      change.added[0] = row(board, view, board_number(view, piece, move.to()));
    } else if (moves_anchor(step)) {
      change.removed[0] = change.added[0] = weights_;
    } else {
      const auto landed = static_cast<Piece>(step.lifted | (move.is_promotion() ? 8 : 0));
      change.removed[0] = row(board, view, board_number(view, step.lifted, move.from()));
      change.added[0] = row(board, view, board_number(view, landed, move.to()));
    }
    if constexpr (Count == 2) {
      const auto type = static_cast<PieceType>(step.captured & 7);
      const int gained = hand_number(view, make_piece(step.mover, type), step.hand.count(type));
      change.removed[1] = row(board, view, board_number(view, step.captured, move.to()));
      change.added[1] = row(board, view, gained);
    }
    return change;
  }

  template <int Count>
  void feed_move(Pass& pass, const PathStep& step, int depth, const Board& board) {
    const Color us = board.side();
    const RowChange<Count> ours = rows_of<Count>(step, board, us);
    const RowChange<Count> theirs = rows_of<Count>(step, board, ~us);
    pass.feed(0, sums(depth - 1, us), ours, sums(depth, us));
    pass.feed(1, sums(depth - 1, ~us), theirs, sums(depth, ~us));
  }

  // The positions on the way are summed too: the search will come back to their other moves.
  void catch_up(Path& path, const Board& board) {
    for (const Color view : kColors) {
      const auto blocks = [view](const PathStep& step) {
        return moves_anchor(step) && step.mover == view;
      };
      int depth = path.depth;
      while (!path.steps[depth].summed[view] && !blocks(path.steps[depth])) --depth;
      if (!path.steps[depth].summed[view]) {
        rebuild(path, board, view);
        continue;
      }
      while (++depth <= path.depth) {
        PathStep& step = path.steps[depth];
        if (step.captured == kNoPiece) {
          layers_.update(sums(depth - 1, view), rows_of<1>(step, board, view), sums(depth, view));
        } else {
          layers_.update(sums(depth - 1, view), rows_of<2>(step, board, view), sums(depth, view));
        }
        step.summed[view] = true;
      }
    }
  }

  // From the last position that had the viewer's king on the same square, which is usually close.
  [[gnu::noinline]] void rebuild(Path& path, const Board& board, Color view) {
    const int index = kByKing ? 2 * board.king(view) + view : view;
    Snapshot& snapshot = snapshots_[index];
    std::array<Row, 40> removed;
    std::array<Row, 40> added;
    std::size_t removed_count = 0;
    std::size_t added_count = 0;
    const auto remove = [&](int number) { removed[removed_count++] = row(board, view, number); };
    const auto add = [&](int number) { added[added_count++] = row(board, view, number); };
    for_each_difference(kFeatures, view, snapshot.board, board, remove, add);
    for (int i = absent_; i < snapshot.absent; ++i) remove(kAbsentPiece);
    for (int i = snapshot.absent; i < absent_; ++i) add(kAbsentPiece);
    snapshot = {board, absent_};

    std::int16_t* kept = slot(kPathSlots + index);
    layers_.adjust(kept, {removed.data(), removed_count}, {added.data(), added_count});
    layers_.update(kept, RowChange<0>{}, sums(path.depth, view));
    path.steps[path.depth].summed[view] = true;
  }

  Layers<Simd, Sizes> layers_;
  const std::int16_t* weights_;
  LargeArray<std::int16_t> sums_;  // Two views for each depth, then the snapshots
  std::vector<Snapshot> snapshots_;
  int absent_ = 0;
};

// `network` must outlive the result.
template <typename Simd, typename Sizes>
std::unique_ptr<PathNetwork> make_accumulators(const Network& network) {
  if (network.architecture.features == FeatureSet::kKp) {
    return std::make_unique<Accumulators<Simd, Sizes, FeatureSet::kKp>>(network);
  }
  return std::make_unique<Accumulators<Simd, Sizes, FeatureSet::kHalfKp>>(network);
}

}  // namespace yomikiri
