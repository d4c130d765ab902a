#include "train/cuda/device.h"

#include <stdexcept>

#include "eval/evaluator.h"
#include "search/bench_positions.h"
#include "shogi/text/sfen.h"
#include "train/cuda/encoding.h"

namespace yomikiri::train {

bool Device::can_play(const Network& network) {
  return dynamic_cast<const NativeNetwork*>(&network) != nullptr && network.policy() != nullptr;
}

Device::Device(const std::function<cuda::Card*()>& open_card) : card_(open_card()) {
  Evaluator evaluator;
  std::vector<Run> runs;
  std::vector<int> expected;
  for (const std::string_view sfen : search::kBenchPositions) {
    const Board board = parse_sfen(sfen);
    runs.push_back({.start = pack(board), .length = 1});
    evaluator.reset(board);
    expected.push_back(evaluator.evaluate(board));
  }
  seat(*built_in_network());
  if (evaluate(runs) != expected) throw std::runtime_error("its evaluations are wrong");
}

int Device::seat(const Network& network) {
  const cuda::PackedNetwork packed(dynamic_cast<const NativeNetwork&>(network));
  call(&cuda::Card::seat, packed.view(), seats_);
  return static_cast<int>(seats_);
}

std::vector<int> Device::evaluate(std::span<const Run> runs) {
  std::vector<cuda::Line> lines;
  for (const Run& run : runs) lines.push_back(cuda::encode(run));
  std::vector<int> slots(runs.size() * Run::kMaxLength);
  call(&cuda::Card::evaluate, lines, slots);
  std::vector<int> values;
  for (std::size_t i = 0; i < slots.size(); ++i) {
    if (i % Run::kMaxLength < runs[i / Run::kMaxLength].length) values.push_back(slots[i]);
  }
  return values;
}

void Device::play(std::span<const cuda::Opening> openings, const cuda::TurnLimits& limits,
                  Turn& turn) {
  turn.finished.resize(seats_ + openings.size());
  call(&cuda::Card::play, openings, limits, turn.finished, turn.tally);
  turn.finished.resize(turn.tally.finished);
}

void Device::check(const char* failure) {
  if (failure != nullptr) throw std::runtime_error(failure);
}

}  // namespace yomikiri::train
