#include "train/selfplay.h"

#include <cstdlib>
#include <mutex>

#include "base/os/parallel.h"
#include "player/player.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "train/data/shard_series.h"

namespace yomikiri::train {
namespace {

constexpr int kFewestRandomPlies = 6;
constexpr int kMostRandomPlies = 16;
constexpr int kHandicapOneIn = 32;  // So that the network has seen boards with pieces missing
constexpr int kDrawnAfterPlies = 400;
constexpr int kHardLimitFactor = 20;  // For the rare iteration that explodes
constexpr int kWinningScore = 3000;   // Ends a game once it has held for kWinningPlies
constexpr int kWinningPlies = 4;

Game random_opening(Random random) {
  const bool even = random.below(kHandicapOneIn) != 0;
  Game game(Setup{handicaps()[even ? 0 : random.below(handicaps().size())].board()});
  const auto extra = static_cast<int>(random.below(kMostRandomPlies - kFewestRandomPlies + 1));
  play_at_random(game, kFewestRandomPlies + extra, random);
  return game;
}

// Plays the game out, and returns the winner.
std::optional<Color> play_out(player::Player& player, Game& game, const SelfPlayPlan& plan,
                              std::vector<ScoredMove>& moves, std::uint64_t& nodes) {
  search::Limits limits;
  limits.soft_nodes = plan.nodes;
  limits.nodes = kHardLimitFactor * plan.nodes;
  int winning_plies = 0;
  while (game.plies() < kDrawnAfterPlies) {
    const Color side = game.board().side();
    if (const GameResult end = game.result(); end.is_over()) return end.winner;
    const search::Result result = player.search(game, limits);
    if (result.action == search::Result::kDeclareWin) return side;

    nodes += result.nodes;
    const Move move = result.best;
    const int score = result.lines.front().score;
    const bool agrees = !moves.empty() && (moves.back().score > 0) != (score > 0);
    winning_plies = std::abs(score) < kWinningScore ? 0 : agrees ? winning_plies + 1 : 1;
    moves.push_back({move, static_cast<std::int16_t>(score)});
    if (search::is_mate(score) || winning_plies == kWinningPlies) return score > 0 ? side : ~side;
    game.play(move);
  }
  return std::nullopt;
}

ScoredGame play_game(player::Player& player, const SelfPlayPlan& plan, std::uint32_t number,
                     std::uint64_t& nodes) {
  Game game = random_opening(Random::for_part(plan.seed, number));
  ScoredGame scored{game.board(), {}, number, game.move_number()};
  if (const std::optional<Color> winner = play_out(player, game, plan, scored.moves, nodes)) {
    scored.result = *winner == scored.start.side() ? 1 : -1;
  }
  return scored;
}

}  // namespace

void play_at_random(Game& game, int plies, Random& random) {
  for (const int end = game.plies() + plies; game.plies() < end;) {
    const MoveList moves(game.board());
    game.play(moves[random.below(moves.size())]);
    if (game.result().is_over()) game.undo();
  }
}

SelfPlayReport play_self(const SelfPlayPlan& plan, const ProgressCallback& on_progress) {
  ShardSeries series(plan.folder, plan.seed);
  const auto wanted = static_cast<double>(plan.positions - series.positions());
  const Stopwatch stopwatch;
  SelfPlayReport report;
  std::mutex mutex;
  std::uint32_t next_number = series.first_unused_number();
  bool failed = false;

  const auto keep = [&](const ScoredGame& game) {
    series.add(game);
    ++report.new_games;
    report.new_positions += std::ssize(game.moves);
    report.draws += game.result == 0 ? 1 : 0;
    const auto done = static_cast<double>(report.new_positions);
    if (on_progress) on_progress({"self-play", "positions", std::min(done / wanted, 1.0), done});
  };
  const auto work = [&](int) {
    player::Options options{plan.settings};
    options.search.threads = 1;
    player::Player player(std::move(options));
    std::uint64_t nodes = 0;
    std::unique_lock lock(mutex);
    while (!failed && series.positions() < plan.positions) {
      const std::uint32_t number = next_number++;
      lock.unlock();
      const ScoredGame game = play_game(player, plan, number, nodes);
      lock.lock();
      keep(game);
    }
    report.nodes += nodes;
  };
  run_in_parallel(plan.settings.threads, work, [&] {
    const std::lock_guard lock(mutex);
    failed = true;
  });
  report.seconds = stopwatch.seconds();
  report.shards = series.paths();
  report.games = series.games();
  report.positions = series.positions();
  return report;
}

}  // namespace yomikiri::train
