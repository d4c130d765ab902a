#include "train/cuda/games.h"

#include <algorithm>
#include <future>
#include <map>
#include <stdexcept>

#include "search/score.h"
#include "shogi/moves/movegen.h"
#include "train/cuda/device.h"
#include "train/cuda/encoding.h"

namespace yomikiri::train {
namespace {

constexpr gpu::Word kTurnMicroseconds = 1'500'000;

// While the card plays one turn, the host keeps the games of the last and opens those of the next.
class Steward {
 public:
  Steward(const SelfPlayPlan& plan, GameStore& store)
      : plan_(plan),
        store_(store),
        most_openings_(2 * plan.device->seat(plan.settings.evaluation())),
        unplayed_(store.positions_missing()) {}

  void run() {
    const cuda::TurnLimits limits{static_cast<int>(plan_.nodes), static_cast<int>(plan_.candidates),
                                  kTurnMicroseconds};
    Device::Turn last;
    Device::Turn next;
    while (unplayed_ > 0 || last.tally.in_hand > 0) {
      const std::size_t wanted = openings_wanted(last.tally.in_hand);
      open_games(wanted);
      const std::vector offered(waiting_.begin(), waiting_.begin() + wanted);
      auto turn =
          std::async(std::launch::async, [&] { plan_.device->play(offered, limits, next); });
      for (const cuda::Record& record : last.finished) keep(record);
      open_games(2 * wanted);
      turn.get();
      waiting_.erase(waiting_.begin(), waiting_.begin() + next.tally.begun);
      unplayed_ -= next.tally.plies;
      std::swap(last, next);
    }
    for (const cuda::Record& record : last.finished) keep(record);
  }

 private:
  // Games are longer than this, so the last of them are begun together and not one by one.
  static constexpr std::int64_t kShortGame = 70;

  std::size_t openings_wanted(std::int64_t in_hand) const {
    const std::int64_t plies = unplayed_ - in_hand * kShortGame / 2;
    return std::clamp<std::int64_t>((plies + kShortGame - 1) / kShortGame, 0, most_openings_);
  }

  void open_games(std::size_t count) {
    while (waiting_.size() < count) {
      const std::uint32_t number = store_.take_number();
      Random random = Random::for_part(plan_.seed, number);
      const Game game = random_opening(plan_, random);
      const cuda::Contestant player{{}, random.next()};
      waiting_.push_back({cuda::encode(game.board()), number, {player, player}});
      opened_[number] = {game.board(), {}, number, game.move_number()};
    }
  }

  void keep(const cuda::Record& record) {
    ScoredGame game = std::move(opened_.at(record.number));
    opened_.erase(record.number);
    game.result = record.result;
    Board board = game.start;
    for (const auto [action, score] : std::span(record.moves).first(record.plies)) {
      const Move move = cuda::decode(action);
      if (!is_legal(board, move)) {
        // The card knows a pawn drop that mates only as a move that loses.
        if (score > -search::kMateThreshold) throw std::runtime_error("the GPU broke the rules");
        break;
      }
      game.moves.push_back({move, score});
      board.play(move);
    }
    store_.keep(game, record.nodes);
  }

  const SelfPlayPlan& plan_;
  GameStore& store_;
  std::int64_t most_openings_;  // Of a turn
  std::int64_t unplayed_;       // Positions
  std::vector<cuda::Opening> waiting_;
  std::map<std::uint32_t, ScoredGame> opened_;
};

}  // namespace

void play_on_device(const SelfPlayPlan& plan, GameStore& store) {
  while (store.positions_missing() > 0) Steward(plan, store).run();
}

}  // namespace yomikiri::train
