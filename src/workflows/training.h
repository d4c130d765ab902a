#pragma once

#include <filesystem>
#include <optional>

#include "train/trainer.h"

namespace yomikiri::workflows {

// train::train_network(), which also redraws the losses after each epoch, if there is a `plot`.
train::TrainingReport train_and_plot(const train::TrainingPlan& plan,
                                     const std::optional<std::filesystem::path>& plot,
                                     const train::TrainingObserver& observer);

}  // namespace yomikiri::workflows
