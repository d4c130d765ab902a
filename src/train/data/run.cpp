#include "train/data/run.h"

#include "eval/network.h"
#include "search/score.h"
#include "shogi/moves/king_safety.h"

namespace yomikiri::train {
namespace {

bool is_quiet(const Board& board, ScoredMove played) {
  const bool captures = played.move && board.at(played.move.to()) != kNoPiece;
  return !captures && !search::is_decisive(played.score) && !in_check(board);
}

}  // namespace

std::vector<float> targets_of(const ScoredGame& game, const TargetRecipe& recipe, bool whole) {
  std::vector<float> targets(game.moves.size());
  const auto result_at = [&](std::size_t ply) { return (1 + game.result_at(ply)) / 2.0; };
  double worth = result_at(targets.size());
  for (std::size_t ply = targets.size(); ply-- > 0;) {
    const double own = logistic(static_cast<float>(game.moves[ply].score) / kStandardScale);
    worth = whole ? std::lerp(own, 1 - worth, recipe.lookahead) : own;
    targets[ply] = static_cast<float>(std::lerp(worth, result_at(ply), recipe.result_weight));
  }
  return targets;
}

void append_runs(const ScoredGame& game, const TargetRecipe& recipe, bool whole,
                 std::vector<Run>& runs) {
  const std::vector<float> targets = targets_of(game, recipe, whole);
  Board board = game.start;
  int place = Run::kMaxLength;  // In the last run
  for (std::size_t ply = 0; ply < targets.size(); ++ply, ++place) {
    if (ply > 0) board.play(game.moves[ply - 1].move);
    const bool quiet = is_quiet(board, game.moves[ply]);
    if (place >= Run::kMaxLength) {
      if (!quiet) continue;
      runs.push_back({pack(board)});
      if (ply > 0) runs.back().last = game.moves[ply - 1].move;
      place = 0;
    }
    Run& run = runs.back();
    run.moves[place] = game.moves[ply].move;
    run.targets[place] = quiet ? std::lround(targets[ply] * Run::kCertainWin) : Run::kNoTarget;
    if (!quiet) continue;
    run.length = place + 1;
    ++run.target_count;
  }
}

}  // namespace yomikiri::train
