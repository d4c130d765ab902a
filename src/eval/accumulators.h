// Keeps a network's first layer up to date along a path, doing the work only when it is needed.
#pragma once

#include <algorithm>
#include <cassert>
#include <memory>
#include <vector>

#include "base/flatten.h"
#include "base/os/large_array.h"
#include "eval/path.h"
#include "eval/rows.h"

namespace yomikiri {

// A Model knows which rows a move changes, and what follows the first layer. Its rows_of() is given
// a board that need only have the viewer's king in its place. With kByKing, a king's move changes
// every input of its own view.
template <typename Model>
class Accumulators final : public PathNetwork {
  static constexpr int kSnapshots = Model::kByKing ? 2 * kSquareCount : 2;
  static constexpr int kPathSlots = 2 * (Path::kMaxDepth + 1);
  static constexpr int kBiasSlot = kPathSlots + kSnapshots;
  static constexpr int kSpareSlot = kBiasSlot + 1;
  static constexpr int kMaxRows = 80;  // Of a position

  using Pass = typename Model::Pass;
  using Sums = typename Model::Sums;
  using RowType = typename Sums::RowType;
  using NoChange = RowChange<0, RowType>;

 public:
  template <typename Weights>
  explicit Accumulators(const Weights& network)
      : model_(network),
        sums_((kSpareSlot + 1) * network.input_biases.size()),
        snapshots_(kSnapshots) {
    for (int i = kPathSlots; i <= kBiasSlot; ++i) std::ranges::copy(network.input_biases, slot(i));
  }

  void reset(Path& path, const Board& root) override {
    for (const Color view : kColors) rebuild(path, root, view);
  }

  YOMIKIRI_FLATTEN int output(Path& path, const Board& board) override {
    const Color us = board.side();
    const int depth = path.depth;
    PathStep& step = path.steps[depth];
    Pass pass = start_pass(board);
    if (is_one_plain_move_behind(path)) {
      if (step.captured == kNoPiece) {
        feed_move<1>(pass, step, depth, board);
      } else {
        feed_move<2>(pass, step, depth, board);
      }
      step.summed = {true, true};
    } else {
      catch_up(path, board);
      pass.feed(0, sums(depth, us), NoChange{}, nullptr);
      pass.feed(1, sums(depth, ~us), NoChange{}, nullptr);
    }
    // A rebuild costs many evaluations, and a wrong sum is handed down to many positions.
    assert(outputs_++ % 32 != 0 || equals_rebuild(depth, board));
    return pass.output();
  }

 private:
  Pass start_pass(const Board& board) {
    if constexpr (std::is_constructible_v<Pass, Model&, const Board&>) {
      return Pass(model_, board);
    } else {
      return Pass(model_);
    }
  }

  int size() const { return model_.accumulator_size(); }
  std::int16_t* slot(int index) { return &sums_[index * size()]; }
  std::int16_t* sums(int depth, Color view) { return slot(2 * depth + view); }

  static bool moves_anchor(const PathStep& step) { return Model::kByKing && step.moves_king(); }

  static bool is_one_plain_move_behind(const Path& path) {
    if (path.depth == 0) return false;
    const PathStep* step = &path.steps[path.depth];
    return step[-1].summed[kBlack] && step[-1].summed[kWhite] && !moves_anchor(*step);
  }

  template <int kPieces>
  void feed_move(Pass& pass, const PathStep& step, int depth, const Board& board) {
    const Color us = board.side();
    const auto ours = model_.template rows_of<kPieces>(step, board, us);
    const auto theirs = model_.template rows_of<kPieces>(step, board, ~us);
    pass.feed(0, sums(depth - 1, us), ours, sums(depth, us));
    pass.feed(1, sums(depth - 1, ~us), theirs, sums(depth, ~us));
  }

  template <int kPieces>
  void sum_move(const PathStep& step, int depth, const Board& board, Color view) {
    Sums::update(size(), sums(depth - 1, view), model_.template rows_of<kPieces>(step, board, view),
                 sums(depth, view));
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
          sum_move<1>(step, depth, board, view);
        } else {
          sum_move<2>(step, depth, board, view);
        }
        step.summed[view] = true;
      }
    }
  }

  // From the last position that had the viewer's king on the same square, which is usually close.
  [[gnu::noinline]] void rebuild(Path& path, const Board& board, Color view) {
    const int index = Model::kByKing ? 2 * board.king(view) + view : view;
    std::int16_t* kept = slot(kPathSlots + index);
    sum_difference(snapshots_[index], board, view, kept);
    snapshots_[index] = board;
    Sums::update(size(), kept, NoChange{}, sums(path.depth, view));
    path.steps[path.depth].summed[view] = true;
  }

  void sum_difference(const Board& old, const Board& now, Color view, std::int16_t* values) {
    std::array<RowType, kMaxRows> removed;
    std::array<RowType, kMaxRows> added;
    std::size_t removed_count = 0;
    std::size_t added_count = 0;
    model_.rows_between(
        old, now, view, [&](RowType row) { removed[removed_count++] = row; },
        [&](RowType row) { added[added_count++] = row; });
    Sums::adjust(size(), values, {removed.data(), removed_count}, {added.data(), added_count});
  }

  [[gnu::noinline]] bool equals_rebuild(int depth, const Board& board) {
    return std::ranges::all_of(kColors, [&](Color view) {
      std::int16_t* rebuilt = slot(kSpareSlot);
      std::copy_n(slot(kBiasSlot), size(), rebuilt);
      sum_difference(Board{}, board, view, rebuilt);
      return std::equal(rebuilt, rebuilt + size(), sums(depth, view));
    });
  }

  Model model_;
  LargeArray<std::int16_t>
      sums_;                      // Two views for each depth, the snapshots, and the last two slots
  std::vector<Board> snapshots_;  // Where each view and king square was last rebuilt
  [[maybe_unused]] unsigned outputs_ = 0;
};

}  // namespace yomikiri
