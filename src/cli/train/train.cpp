#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/json.h"
#include "cli/file_flags.h"
#include "cli/train/flags.h"
#include "cli/train/output.h"
#include "workflows/training.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct TrainFlags {
  train::TrainingPlan plan;
  DeviceFlag device;
  std::vector<std::string> data;
  std::optional<std::string> output;
  std::optional<std::string> start;
  std::optional<std::string> checkpoint;
  std::optional<std::string> plot;
  std::int64_t seed = 1;
  std::int64_t threads = 0;
  bool json = false;
  bool progress = false;
};

void print_training_json(const train::TrainingReport& report) {
  Json epochs = Json::array();
  for (const auto& [training, held_out] : report.losses) {
    epochs.push_back({{"loss", training}, {"held_out_loss", held_out}});  // NaN comes out as null.
  }
  print_json({{"width", report.network.width},
              {"positions", report.data.positions},
              {"positions_per_epoch", report.data.targets},
              {"positions_learned", report.positions_learned},
              {"seconds", to_decimals(report.seconds, 3)},
              {"epochs", epochs},
              {"held_out_policy_loss", report.policy_loss.value_or(NAN)}});
}

int run_train(const TrainFlags& flags) {
  if (flags.data.empty())
    throw InputError("name the shards, PackedSfenValue or HCPE files to learn from");
  if (!flags.output) throw InputError("give a file for the network with -o");
  train::TrainingPlan plan = flags.plan;
  plan.data.paths = {flags.data.begin(), flags.data.end()};
  if (flags.start) plan.start = read_native_file(*flags.start);
  plan.checkpoint = flags.checkpoint;
  plan.seed = flags.seed;
  plan.threads = static_cast<int>(flags.threads);
  plan.device = flags.device.for_training();
  ProgressBar bar(flags.progress);
  const train::TrainingReport report =
      workflows::train_and_plot(plan, flags.plot, training_printer(flags.json, bar));
  write_file(*flags.output, to_bytes(report.network));
  if (flags.json) {
    print_training_json(report);
  } else {
    fmt::print("{}\n", summary(report));
  }
  return kExitDone;
}

}  // namespace

Command train_command() {
  const auto flags = std::make_shared<TrainFlags>();
  Command command{
      "train",
      "Train a network on self-play shards, PackedSfenValue or HCPE files",
      "  yomikiri train data -o first.net --plot loss.svg\n"
      "  yomikiri train data more.bin --start first.net --width 128 --checkpoint state -o wide.net",
      {reads({"data", "PATH", "Files, or folders with .shard, .bin, .psv and .hcpe files",
              &flags->data},
             [](const std::string& path) { return train::data_files({path}); }),
       writes({"-o,--output", "FILE", "Where the network goes", &flags->output},
              "a network of ours", {".net"}),
       superseded({"--start", "FILE", "Go on from this network of ours, widened to --width",
                   &flags->start}),
       writes(
           {"--checkpoint", "FILE", "Save each epoch here, and resume from it", &flags->checkpoint},
           "a checkpoint", {}),
       writes({"--plot", "FILE", "Draw the losses as SVG", &flags->plot}, "SVG", {".svg"}),
       {"--seed", "N", "Of new weights and of the shuffling (default: 1)", &flags->seed},
       flags->device.flag(),
       threads_flag(flags->threads),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_train(*flags); }};
  add_training_flags(command, flags->plan);
  return command;
}

}  // namespace yomikiri::cli
