#include "train/cpu/games.h"

#include <mutex>
#include <utility>

#include "base/os/parallel.h"
#include "player/player.h"
#include "train/cpu/candidates.h"
#include "train/game_limits.h"

namespace yomikiri::train {
namespace {

constexpr int kHardLimitFactor = 20;  // For the rare iteration that explodes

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

  std::uint64_t take_nodes() { return std::exchange(nodes_, 0); }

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
      winning_plies =
          winning_plies_after(winning_plies, moves.empty() ? 0 : moves.back().score, score);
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

void play_on_threads(const SelfPlayPlan& plan, GameStore& store) {
  std::mutex mutex;
  bool failed = false;
  const auto work = [&](int) {
    SelfPlayer player(plan);
    std::unique_lock lock(mutex);
    while (!failed && store.positions_missing() > 0) {
      const std::uint32_t number = store.take_number();
      lock.unlock();
      const ScoredGame game = player.play(number);
      lock.lock();
      store.keep(game, player.take_nodes());
    }
  };
  run_in_parallel(plan.settings.threads, work, [&] {
    const std::lock_guard lock(mutex);
    failed = true;
  });
}

}  // namespace yomikiri::train
