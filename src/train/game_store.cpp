#include "train/game_store.h"

#include "shogi/rules/handicap.h"
#include "train/selfplay_note.h"

namespace yomikiri::train {
namespace {

constexpr int kFewestRandomPlies = 6;
constexpr int kMostRandomPlies = 16;
constexpr int kMostPliesAfterOpening = 3;
constexpr int kHandicapOneIn = 32;  // So that the network has seen boards with pieces missing

}  // namespace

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

GameStore::GameStore(const SelfPlayPlan& plan, const ProgressCallback& on_progress)
    : series_(plan.folder, plan.seed),
      on_progress_(on_progress),
      wanted_(plan.positions - series_.positions()) {
  keep_selfplay_note(plan, series_.games() > 0);
}

void GameStore::keep(const ScoredGame& game, std::uint64_t nodes) {
  series_.add(game);
  ++report_.new_games;
  report_.new_positions += std::ssize(game.moves);
  report_.draws += game.result == 0 ? 1 : 0;
  report_.nodes += nodes;
  const auto done = static_cast<double>(report_.new_positions);
  if (on_progress_) {
    on_progress_(
        {"self-play", "positions", std::min(done / static_cast<double>(wanted_), 1.0), done});
  }
}

SelfPlayReport GameStore::report() const {
  SelfPlayReport report = report_;
  report.seconds = stopwatch_.seconds();
  report.shards = series_.paths();
  report.games = series_.games();
  report.positions = series_.positions();
  return report;
}

}  // namespace yomikiri::train
