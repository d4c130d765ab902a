// What `selfplay`, `train` and `generation` print.
#pragma once

#include "cli/common/progress_bar.h"
#include "train/selfplay.h"
#include "train/trainer.h"

namespace yomikiri::cli {

std::string summary(const train::SelfPlayReport& report);
std::string summary(const train::TrainingReport& report);

// Prints warnings on stderr, and the losses after each epoch unless it is `quiet`.
train::TrainingObserver training_printer(bool quiet, ProgressBar& bar);

}  // namespace yomikiri::cli
