#include "train/selfplay.h"

#include <fmt/core.h>

#include "shogi/moves/movegen.h"
#include "train/cpu/games.h"
#include "train/cuda/device.h"
#include "train/cuda/games.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

// With more, a search's work would not fit the card's numbers.
constexpr std::int64_t kMostDeviceNodes = 1'000'000;

void check_playable(const SelfPlayPlan& plan) {
  for (const std::string& opening : plan.openings) {
    if (!has_both_kings(parse_game(opening).board())) {
      throw InputError(fmt::format("self-play needs both kings, which '{}' lacks", opening));
    }
  }
  if (!plan.device) return;
  if (const Network& network = plan.settings.evaluation(); !Device::can_play(network)) {
    throw InputError(fmt::format("a GPU plays only networks of ours that have a policy, not {}",
                                 network.description()));
  }
  if (plan.nodes > kMostDeviceNodes) {
    throw InputError(
        fmt::format("a GPU searches up to {} nodes a move, not {}", kMostDeviceNodes, plan.nodes));
  }
}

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
  check_playable(plan);
  GameStore store(plan, on_progress);
  (plan.device ? play_on_device : play_on_threads)(plan, store);
  return store.report();
}

}  // namespace yomikiri::train
