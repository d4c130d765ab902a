// The flags that `selfplay`, `train` and `generation` share.
#pragma once

#include "cli/command.h"
#include "cli/common/devices.h"
#include "train/selfplay.h"
#include "train/trainer.h"

namespace yomikiri::cli {

// --positions, --nodes, --candidates and --openings.
struct SelfPlayFlags {
  void add_to(Command& command);
  train::SelfPlayPlan plan() const;  // Reads the openings

  train::SelfPlayPlan limits;
  std::optional<std::string> openings;
};

// --width, --epochs and the other settings of learning.
void add_training_flags(Command& command, train::TrainingPlan& plan);

}  // namespace yomikiri::cli
