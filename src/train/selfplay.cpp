#include "train/selfplay.h"

#include <fmt/core.h>

#include <cstdlib>
#include <mutex>

#include "base/os/parallel.h"
#include "player/player.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "train/candidates.h"
#include "train/data/shard_series.h"
#include "train/selfplay_note.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

constexpr int kFewestRandomPlies = 6;
constexpr int kMostRandomPlies = 16;
constexpr int kMostPliesAfterOpening = 3;
constexpr int kHandicapOneIn = 32;  // So that the network has seen boards with pieces missing
constexpr int kDrawnAfterPlies = 400;
constexpr int kHardLimitFactor = 20;  // For the rare iteration that explodes
constexpr int kWinningScore = 2200;   // Ends a game once it has held for kWinningPlies
constexpr int kWinningPlies = 4;

Game random_opening(const SelfPlayPlan& plan, Random& random) {
  const auto plies = [&](int fewest, int most) {
    return fewest + static_cast<int>(random.below(most - fewest + 1));
  };
  if (!plan.openings.empty()) {
    Game game = parse_game(plan.openings[random.below(plan.openings.size())]);
    play_at_random(game, plies(1, kMostPliesAfterOpening), random);
    return game;
  }
  const bool even = random.below(kHandicapOneIn) != 0;
  Game game(Setup{handicaps()[even ? 0 : random.below(handicaps().size())].board()});
  play_at_random(game, plies(kFewestRandomPlies, kMostRandomPlies), random);
  return game;
}

// Plays both sides, and keeps its tables from game to game.
class SelfPlayer {
 public:
  explicit SelfPlayer(const SelfPlayPlan& plan)
      : plan_(plan), network_(plan.settings.evaluation()), player_(on_one_thread(plan.settings)) {}

  ScoredGame play(std::uint32_t number) {
    Random random = Random::for_part(plan_.seed, number);
    Game game = random_opening(plan_, random);
    ScoredGame scored{game.board(), {}, number, game.move_number()};
    if (const std::optional<Color> winner = play_out(game, random, scored.moves)) {
      scored.result = *winner == scored.start.side() ? 1 : -1;
    }
    return scored;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  static player::Options on_one_thread(search::Settings settings) {
    settings.threads = 1;
    return {std::move(settings)};
  }

  // Returns the winner.
  std::optional<Color> play_out(Game& game, Random& random, std::vector<ScoredMove>& moves) {
    search::Limits limits;
    limits.soft_nodes = plan_.nodes;
    limits.nodes = kHardLimitFactor * plan_.nodes;
    int winning_plies = 0;
    while (std::ssize(moves) < kDrawnAfterPlies) {
      const Color side = game.board().side();
      if (const GameResult end = game.result(); end.is_over()) return end.winner;
      if (const policy::Policy* policy = network_.policy()) {
        limits.search_moves = draw_candidates(game, *policy, plan_.candidates, random);
      }
      search::Result result = player_.search(game, limits);
      if (result.action == search::Result::kDeclareWin) return side;

      if (!limits.search_moves.empty() && search::is_loss(result.lines.front().score)) {
        nodes_ += result.nodes;
        limits.search_moves.clear();  // The one defence may not have been drawn.
        result = player_.search(game, limits);
      }
      nodes_ += result.nodes;
      const int score = standard_score(result.lines.front().score);
      const bool agrees = !moves.empty() && (moves.back().score > 0) != (score > 0);
      winning_plies = std::abs(score) < kWinningScore ? 0 : agrees ? winning_plies + 1 : 1;
      moves.push_back({result.best, static_cast<std::int16_t>(score)});
      if (search::is_mate(score) || winning_plies == kWinningPlies) return score > 0 ? side : ~side;
      game.play(result.best);
    }
    return std::nullopt;
  }

  // Shards hold scores on one scale, whichever network played.
  int standard_score(int score) const {
    if (search::is_decisive(score)) return score;
    return std::clamp(score * kStandardScale / network_.scale(), -search::kMaxStaticScore,
                      search::kMaxStaticScore);
  }

  const SelfPlayPlan& plan_;
  const Network& network_;
  player::Player player_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

void play_at_random(Game& game, int plies, Random& random) {
  // Where nearly every move ends the game, fewer are played.
  const int end = game.plies() + plies;
  for (int tries = 8 * plies; tries > 0 && game.plies() < end; --tries) {
    const MoveList moves(game.board());
    game.play(moves[random.below(moves.size())]);
    if (game.result().is_over()) game.undo();
  }
}

SelfPlayReport play_self(const SelfPlayPlan& plan, const ProgressCallback& on_progress) {
  for (const std::string& opening : plan.openings) {
    if (!has_both_kings(parse_game(opening).board())) {
      throw InputError(fmt::format("self-play needs both kings, which '{}' lacks", opening));
    }
  }
  ShardSeries series(plan.folder, plan.seed);
  keep_selfplay_note(plan, series.games() > 0);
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
    SelfPlayer player(plan);
    std::unique_lock lock(mutex);
    while (!failed && series.positions() < plan.positions) {
      const std::uint32_t number = next_number++;
      lock.unlock();
      const ScoredGame game = player.play(number);
      lock.lock();
      keep(game);
    }
    report.nodes += player.nodes();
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
