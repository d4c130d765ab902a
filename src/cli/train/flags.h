// The flags that `selfplay`, `train` and `generation` share.
#pragma once

#include "cli/command.h"
#include "train/cpu/trainer.h"
#include "train/selfplay.h"

namespace yomikiri::cli {

// --positions and --nodes.
void add_selfplay_flags(Command& command, train::SelfPlayPlan& plan);

// --width, --epochs and the other settings of learning.
void add_training_flags(Command& command, train::TrainingPlan& plan);

}  // namespace yomikiri::cli
