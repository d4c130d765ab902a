#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "base/progress.h"
#include "train/checkpoint.h"
#include "train/data/dataset.h"

namespace yomikiri::train {

class Device;

struct TrainingPlan {
  DataRecipe data;
  std::optional<NativeFile> start;    // Empty: a new network
  std::optional<std::int64_t> width;  // Empty: that of `start`, or 64
  std::optional<std::int64_t> scale;  // Empty: that of `start`, or kStandardScale
  std::int64_t epochs = 4;
  std::int64_t batch = 4096;  // Positions, on average
  double rate = 0.001;        // At its peak; it falls in a line to nothing
  double decay = 0.4;
  std::uint64_t seed = 1;
  int threads = 1;
  std::shared_ptr<Device> device;                   // Null: the threads learn
  std::optional<std::filesystem::path> checkpoint;  // Written after each epoch, and resumed from
};

struct TrainingObserver {
  std::function<void(const std::string&)> on_warning;
  std::function<void(std::span<const EpochLoss>)> on_epoch;  // With all epochs so far
  ProgressCallback on_progress;
};

struct TrainingReport {
  NativeFile network;
  std::vector<EpochLoss> losses;
  std::optional<double> policy_loss;  // On the games held out
  Dataset::Totals data;
  std::int64_t positions_learned = 0;  // In this run, once for each epoch
  double seconds = 0;                  // That those epochs took
};

// Throws InputError if the plan asks for a width that cannot be had.
int width_of(const TrainingPlan& plan);

// On threads, the same plan and build give the same network, whether or not it is interrupted.
// Throws InputError.
TrainingReport train_network(const TrainingPlan& plan, const TrainingObserver& observer);

}  // namespace yomikiri::train
