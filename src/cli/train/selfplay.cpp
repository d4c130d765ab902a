#include "train/selfplay.h"

#include <fmt/core.h>

#include <memory>

#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/common/json.h"
#include "cli/file_flags.h"
#include "cli/train/flags.h"
#include "cli/train/output.h"
#include "train/data/samples.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct SelfPlayCommandFlags {
  SelfPlayFlags games;
  EngineFlags engine;
  DeviceFlag device;
  std::optional<std::string> folder;
  std::optional<std::string> exported;
  std::int64_t seed = 1;
  std::int64_t threads = 0;
  bool json = false;
  bool progress = false;
};

int run_selfplay(const SelfPlayCommandFlags& flags) {
  if (!flags.folder) throw InputError("give a folder for the shards with -o");
  train::SelfPlayPlan plan = flags.games.plan();
  plan.folder = *flags.folder;
  plan.seed = flags.seed;
  plan.settings = flags.engine.settings();
  plan.settings.threads = static_cast<int>(flags.threads);
  plan.device = flags.device.for_training();
  ProgressBar bar(flags.progress);
  const train::SelfPlayReport report = train::play_self(plan, bar.callback());
  bar.clear();
  if (flags.exported) train::export_shards(report.shards, *flags.exported);
  if (flags.json) {
    print_json({{"positions", report.positions},
                {"games", report.games},
                {"shards", report.shards.size()},
                {"new_positions", report.new_positions},
                {"new_games", report.new_games},
                {"new_draws", report.draws},
                {"nodes", report.nodes},
                {"seconds", to_decimals(report.seconds, 3)}});
  } else {
    fmt::print("{}\n", summary(report));
  }
  return kExitDone;
}

}  // namespace

Command selfplay_command() {
  const auto flags = std::make_shared<SelfPlayCommandFlags>();
  Command command{
      "selfplay",
      "Play games to train a network on",
      "  yomikiri selfplay -o data --positions 1000000 --nodes 1000\n"
      "  yomikiri selfplay -o data --seed 2 --net material --export games.bin\n\n"
      "Run it again to go on after a kill. Give each machine its own seed.",
      {{"-o,--output", "FOLDER", "Where the shards go", &flags->folder},
       writes(
           {"--export", "FILE", "Also write this seed's positions as PackedSfenValue, or as .hcpe",
            &flags->exported},
           "training records", {".psv", ".hcpe"}),
       {"--seed", "N", "Of the openings, and the name of the shards (default: 1)", &flags->seed},
       flags->device.flag(),
       threads_flag(flags->threads),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_selfplay(*flags); }};
  flags->games.add_to(command);
  flags->engine.add_to(command, train::kSelfPlayHashMib);
  return command;
}

}  // namespace yomikiri::cli
