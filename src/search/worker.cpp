#include "search/worker.h"

#include <algorithm>
#include <cstdlib>

namespace yomikiri::search {
namespace {

// Stable, and cheap when only a few of the moves are out of place.
void sort_by_rank(std::span<RootMove> moves) {
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    const auto place =
        std::ranges::upper_bound(moves.begin(), move, move->rank, std::greater{}, &RootMove::rank);
    std::rotate(place, move, move + 1);
  }
}

}  // namespace

void Worker::run(const Task& task, const std::function<void()>& on_iteration) {
  moves_ = task.moves;
  stability_ = {};
  usual_score_ = kNoScore;
  tree_.begin(*task.game, on_iteration ? task.statistics : nullptr);
  for (int depth = 1; depth <= task.max_depth; ++depth) {
    for (int index = 0; index < task.line_count && !tree_.was_aborted(); ++index) {
      search_line(index, depth);
      if (!tree_.was_aborted()) sort_by_rank(std::span(moves_).first(index + 1));
    }
    if (tree_.was_aborted()) break;
    if (on_iteration) {
      on_iteration();
      if (task.statistics != nullptr) note_iteration(*task.statistics, depth);
      judge_time(depth);
      if (task.soft_nodes > 0 && tree_.nodes() >= task.soft_nodes) shared_.control.end();
    }
    if (shared_.control.has_ended()) break;
  }
  tree_.finish();
  if (Line& line = moves_.front().line; line.depth == 0) {
    line.depth = line.selective_depth = 1;
    line.score = tree_.root_evaluation();
  }
}

// Finds the best of the moves from `index` on, within a window around its earlier scores that
// widens until it holds the new one.
void Worker::search_line(int index, int depth) {
  const Parameters& p = shared_.parameters;
  const std::span<RootMove> moves = std::span(moves_).subspan(index);
  const int expected = moves.front().average;
  int width = p.aspiration_window + expected * expected / 9000;
  const bool open = depth < 4 || expected == kNoScore;
  int alpha = open ? -kInfinite : std::max(expected - width, -kInfinite);
  int beta = open ? kInfinite : std::min(expected + width, kInfinite);
  for (int fail_highs = 0;; width += width * p.aspiration_growth / 256 + 1) {
    // A move that keeps failing high is all but chosen, and needs less depth to confirm.
    const int score = tree_.search_root(moves, alpha, beta, depth, std::min(fail_highs, depth / 3));
    sort_by_rank(moves);
    if (tree_.was_aborted() || (score > alpha && score < beta)) return;
    if (score <= alpha) {
      beta = alpha + 1;
      alpha = std::max(score - width, -kInfinite);
      fail_highs = 0;
    } else {
      alpha = std::max(alpha, beta - width);
      beta = std::min(score + width, kInfinite);
      fail_highs += is_decisive(score) ? 0 : 1;
    }
  }
}

void Worker::note_iteration(Statistics& statistics, int depth) {
  const RootMove& best = moves_.front();
  if (depth > 1) {
    ++statistics.iterations;
    statistics.best_move_changes += best.move != noted_move_ ? 1 : 0;
    statistics.score_swings +=
        std::abs(best.line.score - noted_score_) >= from_centipawns(50) ? 1 : 0;
  }
  noted_move_ = best.move;
  noted_score_ = best.line.score;
}

void Worker::judge_time(int depth) {
  const RootMove& best = moves_.front();
  const int score = best.line.score;
  const bool mate_is_proven = is_mate(score) && depth >= 2 * std::abs(mate_plies(score)) + 4;
  if (mate_is_proven) return shared_.control.end_if_timed();

  if (usual_score_ == kNoScore) usual_score_ = score;
  stability_.best_move_changes = stability_.best_move_changes / 2 + tree_.take_best_move_changes();
  stability_.score_drop = usual_score_ - score;
  stability_.best_move_share = static_cast<double>(best.nodes) / static_cast<double>(tree_.nodes());
  usual_score_ = (2 * usual_score_ + score) / 3;
  const bool forced = moves_.size() == 1;
  shared_.control.end_if_time_used(forced ? 0.05 : time_factor(stability_));
}

}  // namespace yomikiri::search
