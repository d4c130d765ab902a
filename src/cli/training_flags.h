// What `selfplay`, `train` and `generation` have in common.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/command.h"
#include "cli/progress_bar.h"
#include "train/selfplay.h"
#include "train/trainer.h"

namespace yomikiri::cli {

// A table that fits the cache is worth more to tiny searches than a large one.
inline constexpr std::int64_t kSelfPlayHashMib = 2;

// --positions and --nodes.
void add_selfplay_flags(Command& command, train::SelfPlayPlan& plan);

// --width, --epochs and the other settings of learning.
void add_training_flags(Command& command, train::TrainingPlan& plan);

std::string summary(const train::SelfPlayReport& report);
std::string summary(const train::TrainingReport& report);

// Trains, with warnings on stderr. After each epoch it redraws the plot, if there is one, and
// prints the losses unless it is `quiet`.
train::TrainingReport train_aloud(const train::TrainingPlan& plan,
                                  const std::optional<std::filesystem::path>& plot, bool quiet,
                                  ProgressBar& bar);

// Throws InputError if an output cannot be written, or would replace a shard, an input or another
// output.
void check_outputs(const std::vector<std::optional<std::string>>& outputs,
                   const std::vector<std::filesystem::path>& inputs);

// Throws InputError.
OwnFile read_own_file(const std::filesystem::path& path);

}  // namespace yomikiri::cli
