// Tunes src/train/cuda/play/margins.h by SPSA on a GPU, then plays the result against the start.
//
//   cmake --build build --target tune_gpu_search && build/tune_gpu_search GAMES NODES [NETWORK]
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <functional>

#include "base/text.h"
#include "cli/common/devices.h"
#include "match/results/standings.h"
#include "train/cuda/device.h"
#include "train/cuda/encoding.h"
#include "train/game_store.h"

namespace {

using namespace yomikiri;
using train::cuda::Margins;

struct Knob {
  const char* name;
  std::int16_t Margins::*field;
  double step;
};

constexpr std::array kKnobs = {
#define YOMIKIRI_KNOB(name, value, step) Knob{#name, &Margins::name, step},
    YOMIKIRI_GPU_MARGINS(YOMIKIRI_KNOB)
#undef YOMIKIRI_KNOB
};

struct Series {
  gpu::Word first_pair;
  gpu::Word pairs;
  std::function<Margins(gpu::Word pair, int sign)> margins;  // Of the first player if positive
  std::function<void(gpu::Word pair, int result)> on_game;   // For the first player
};

// Two games share each opening, and the first player moves first in the even one.
train::cuda::Opening opening_of(const Series& series, gpu::Word number) {
  const gpu::Word pair = number / 2;
  Random random = Random::for_part(1, series.first_pair + pair);
  const Board board = train::random_opening({}, random).board();
  train::cuda::Opening opening{train::cuda::encode(board), number, {}};
  const int first = board.side() ^ static_cast<int>(number % 2);
  opening.players[first] = {series.margins(pair, 1), random.next() + number};
  opening.players[first ^ 1] = {series.margins(pair, -1), random.next() + number};
  return opening;
}

void play(train::Device& device, const Network& network, int nodes, const Series& series) {
  const std::size_t seats = device.seat(network);
  std::vector<train::cuda::Opening> openings;
  train::Device::Turn turn;
  for (gpu::Word next = 0, finished = 0; finished < 2 * series.pairs;) {
    while (next < 2 * series.pairs && openings.size() + turn.tally.in_hand < seats * 3 / 2) {
      openings.push_back(opening_of(series, next++));
    }
    device.play(openings, {nodes, static_cast<int>(train::SelfPlayPlan().candidates), 500'000},
                turn);
    openings.erase(openings.begin(), openings.begin() + turn.tally.begun);
    for (const train::cuda::Record& record : turn.finished) {
      series.on_game(record.number / 2, record.number % 2 == 0 ? record.result : -record.result);
      ++finished;
    }
  }
}

class Tuner {
 public:
  explicit Tuner(gpu::Word pairs) : pairs_(pairs) {
    for (std::size_t i = 0; i < kKnobs.size(); ++i) values_[i] = Margins().*kKnobs[i].field;
  }

  Margins margins(gpu::Word pair, int sign) const {
    Margins margins;
    for (std::size_t i = 0; i < kKnobs.size(); ++i) {
      margins.*kKnobs[i].field =
          static_cast<std::int16_t>(std::lround(values_[i] + sign * nudge(pair, i)));
    }
    return margins;
  }

  void learn(gpu::Word pair, int result) {
    const double rate = std::lerp(0.005, 0.001, static_cast<double>(pair) / pairs_);
    for (std::size_t i = 0; i < kKnobs.size(); ++i) values_[i] += rate * result * nudge(pair, i);
  }

 private:
  static double nudge(gpu::Word pair, std::size_t knob) {
    return (Random(pair).next() >> knob & 1) != 0 ? kKnobs[knob].step : -kKnobs[knob].step;
  }

  gpu::Word pairs_;
  std::array<double, kKnobs.size()> values_{};
};

void tune(gpu::Word pairs, int nodes, const Network& network) {
  const std::shared_ptr<train::Device> device = cli::DeviceFlag{"cuda"}.for_training();
  Tuner tuner(pairs);
  play(
      *device, network, nodes,
      {0, pairs, std::bind_front(&Tuner::margins, &tuner), std::bind_front(&Tuner::learn, &tuner)});
  const Margins tuned = tuner.margins(0, 0);
  for (const Knob& knob : kKnobs) fmt::print("{} {}\n", knob.name, tuned.*knob.field);
  std::fflush(stdout);

  std::vector<int> leads(2000);  // By pair
  play(*device, network, nodes,
       {pairs, static_cast<gpu::Word>(leads.size()),
        [&](gpu::Word, int sign) { return sign > 0 ? tuned : Margins(); },
        [&](gpu::Word pair, int result) { leads[pair] += result; }});
  match::Pentanomial outcomes{};
  for (const int lead : leads) ++outcomes[lead + 2];
  const match::EloEstimate gain = match::estimate_elo(outcomes);
  fmt::print("{:+.0f} Elo ({:+.0f} to {:+.0f}), {} games\n", gain.elo, gain.low, gain.high,
             2 * leads.size());
}

}  // namespace

int main(int count, char** arguments) try {
  const int games = count > 2 ? parse_number<int>(arguments[1]).value_or(0) : 0;
  const int nodes = count > 2 ? parse_number<int>(arguments[2]).value_or(0) : 0;
  if (games < 2 || nodes < 1)
    throw std::runtime_error("usage: tune_gpu_search GAMES NODES [NETWORK]");
  tune(games / 2, nodes, *(count > 3 ? load_network(arguments[3]) : built_in_network()));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
