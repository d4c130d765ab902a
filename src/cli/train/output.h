// What `selfplay`, `train` and `generation` print and plot.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/common/progress_bar.h"
#include "train/cpu/trainer.h"
#include "train/selfplay.h"

namespace yomikiri::cli {

std::string summary(const train::SelfPlayReport& report);
std::string summary(const train::TrainingReport& report);

// Trains, with warnings on stderr. After each epoch it redraws the plot, if there is one, and
// prints the losses unless it is `quiet`.
train::TrainingReport train_aloud(const train::TrainingPlan& plan,
                                  const std::optional<std::filesystem::path>& plot, bool quiet,
                                  ProgressBar& bar);

}  // namespace yomikiri::cli
