// Keeps a card's memory, and launches its kernels.
#pragma once

#include "base/cuda/buffer.h"
#include "train/cuda/learning.h"
#include "train/cuda/play/games.h"

namespace yomikiri::train::cuda {

template <typename Runtime>
class Launcher final : public Card {
 public:
  explicit Launcher(const Tables& tables) : host_tables_(tables) {}

  const char* seat(const PlayingNetwork& network, Word& seats) noexcept override {
    return failure_.of([&] {
      seats = seat_count_ = Runtime::template resident_warps<PlayGames>();
      seats_.cleared(seats);  // Before a copy, as another thread may play.
      const std::size_t groups = network.groups;
      network_ = network;
      network_.rows = rows_.upload({network.rows, ParameterLayout::kRows * groups});
      network_.outputs = outputs_.upload({network.outputs, 2 * groups});
      network_.policy = policy_.upload({network.policy, ParameterLayout::kPolicyWeights});
    });
  }

  const char* evaluate(std::span<const Line> lines, std::span<int> values) noexcept override {
    return failure_.of([&] {
      Runtime::launch_warps(lines.size(),
                            EvaluateLines{tables(), network_, lines_.upload(lines),
                                          sums_.with_room(values.size() * 2 * network_.groups),
                                          values_.cleared(values.size())});
      values_.download(values);
    });
  }

  const char* play(std::span<const Opening> openings, const TurnLimits& limits,
                   std::span<Record> finished, TurnTally& tally) noexcept override {
    return failure_.of([&] {
      const auto count = static_cast<Word>(openings.size());
      Runtime::launch_warps(
          seat_count_, PlayGames{tables(), network_, limits, seats_.data(),
                                 sums_.with_room(seat_count_ * kMostPlies * 2 * network_.groups),
                                 openings_.upload(openings), count,
                                 finished_.with_room(finished.size()), tally_.cleared(1)});
      tally_.download({&tally, 1});
      if (tally.begun > count) tally.begun = count;
      finished_.download(finished.first(tally.finished));
    });
  }

  const char* admit(const Pupil& pupil) noexcept override {
    return failure_.of([&] {
      width_ = pupil.width;
      weight_count_ = pupil.weights.size();
      weights_.upload(pupil.weights);
      momentum_.upload(pupil.momentum);
      variance_.upload(pupil.variance);
      gradient_.cleared(weight_count_);
      loss_.cleared(1);
    });
  }

  const char* study(std::span<const Line> lines, bool learning) noexcept override {
    return failure_.of([&] {
      Quad* gradient = learning ? reinterpret_cast<Quad*>(gradient_.data()) : nullptr;
      Runtime::launch_warps(
          lines.size(), StudyLines{{},
                                   tables(),
                                   lines_.upload(lines),
                                   reinterpret_cast<const Quad*>(weights_.data()),
                                   gradient,
                                   columns_.with_room(lines.size() * 2 * columns_for(width_ / 4)),
                                   width_ / 4,
                                   loss_.data()});
    });
  }

  const char* descend(const AdamStep& step) noexcept override {
    return failure_.of([&] {
      Runtime::launch(
          weight_count_,
          Descend{step.of_pieces(), step.of_the_rest(),
                  static_cast<Word>(ParameterLayout::kAttackRow * width_), weights_.data(),
                  momentum_.data(), variance_.data(), gradient_.data()});
    });
  }

  const char* take_loss(double& loss) noexcept override {
    return failure_.of([&] {
      loss_.download({&loss, 1});
      loss_.cleared(1);
    });
  }

  const char* report(const Pupil& pupil) noexcept override {
    return failure_.of([&] {
      weights_.download(pupil.weights);
      momentum_.download(pupil.momentum);
      variance_.download(pupil.variance);
    });
  }

 private:
  template <typename T>
  using Buffer = gpu::Buffer<Runtime, T>;

  const Tables* tables() {
    return tables_.room() > 0 ? tables_.data() : tables_.upload({&host_tables_, 1});
  }

  Tables host_tables_;
  Failure failure_;
  Buffer<Tables> tables_;
  Buffer<Line> lines_;

  PlayingNetwork network_{};
  Word seat_count_ = 0;
  Buffer<Neurons> rows_, sums_;
  Buffer<OutputWeights> outputs_;
  Buffer<std::int16_t> policy_;
  Buffer<Seat> seats_;
  Buffer<Opening> openings_;
  Buffer<Record> finished_;
  Buffer<TurnTally> tally_;
  Buffer<int> values_;

  int width_ = 0;
  Word weight_count_ = 0;
  Buffer<float> weights_, momentum_, variance_, gradient_;
  Buffer<Column> columns_;
  Buffer<double> loss_;
};

}  // namespace yomikiri::train::cuda
