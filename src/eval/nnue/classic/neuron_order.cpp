#include "eval/nnue/classic/neuron_order.h"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "base/random.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/sfen.h"

namespace yomikiri::nnue {
namespace {

constexpr int kSampleCount = 2048;
constexpr int kSampleGamePlies = 128;

// In which samples a neuron is above zero.
using Activity = std::bitset<kSampleCount>;

std::vector<Activity> sample_activity(const ClassicFile& file) {
  const Architecture& net = file.architecture;
  std::vector<Activity> activity(net.l1);
  std::vector<std::int16_t> sums(net.l1);
  const Board start = parse_sfen(kStartSfen);
  Board board = start;
  Random random(1);
  for (int sample = 0; sample < kSampleCount; ++sample) {
    const MoveList moves(board);
    const bool restart = moves.empty() || sample % kSampleGamePlies == 0;
    board = restart ? start : board.after(moves[random.below(moves.size())]);
    const Color view = board.side();
    for (int i = 0; i < net.l1; ++i) sums[i] = file.input_biases.at(0, i);
    const auto add = [&](int number) {
      const int input = first_input(net.features, board, view) + number;
      for (int i = 0; i < net.l1; ++i) sums[i] += file.input_weights.at(input, i);
    };
    for_each_difference(
        net.features, view, Board{}, board, [](int) {}, add);
    for (int i = 0; i < net.l1; ++i) activity[i][sample] = sums[i] > 0;
  }
  return activity;
}

}  // namespace

std::vector<int> order_neurons(const ClassicFile& file) {
  const std::vector<Activity> activity = sample_activity(file);
  std::vector<int> order(activity.size());
  std::iota(order.begin(), order.end(), 0);

  // Greedily: the next neuron is the one that wakes its run in the fewest further samples.
  Activity awake;
  for (std::size_t place = 0; place < order.size(); ++place) {
    if (place % 4 == 0) awake.reset();
    std::size_t fewest = kSampleCount + 1;
    for (std::size_t other = place; other < order.size(); ++other) {
      if (const std::size_t count = (awake | activity[order[other]]).count(); count < fewest) {
        fewest = count;
        std::swap(order[place], order[other]);
      }
    }
    awake |= activity[order[place]];
  }
  return order;
}

}  // namespace yomikiri::nnue
