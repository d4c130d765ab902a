// A GPU that plays and learns. Everything here throws std::runtime_error if the card fails.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "eval/network.h"
#include "train/cuda/card.h"
#include "train/data/run.h"

namespace yomikiri::train {

class Device {
 public:
  // Whether it is a network of ours with a policy.
  static bool can_play(const Network& network);

  // Compares the card's evaluations with the program's, so that one that cannot work is known
  // before a long run.
  explicit Device(const std::function<cuda::Card*()>& open_card);

  // Makes `network` the one that plays and evaluates. Returns how many games go on at once.
  int seat(const Network& network);

  // Of every position of the runs, in order.
  std::vector<int> evaluate(std::span<const Run> runs);

  struct Turn {
    cuda::TurnTally tally{};
    std::vector<cuda::Record> finished;
  };
  void play(std::span<const cuda::Opening> openings, const cuda::TurnLimits& limits, Turn& turn);

  // Calls a function of the card.
  template <typename Function, typename... Arguments>
  void call(Function function, Arguments&&... arguments) {
    check((*card_.*function)(std::forward<Arguments>(arguments)...));
  }

 private:
  static void check(const char* failure);

  std::unique_ptr<cuda::Card> card_;
  gpu::Word seats_ = 0;
};

}  // namespace yomikiri::train
