#include "workflows/generation.h"

#include <fmt/core.h>

#include <memory>

#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/json.h"
#include "cli/file_flags.h"
#include "cli/match/flags.h"
#include "cli/train/flags.h"
#include "cli/train/output.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct GenerationFlags {
  workflows::GenerationPlan plan;
  SelfPlayFlags selfplay;
  DeviceFlag device;
  std::optional<std::string> folder;
  bool json = false;
  bool progress = false;
};

int run_generation(const GenerationFlags& flags) {
  if (!flags.folder) throw InputError("name the folder that holds the network and its lineage");
  check_even_games(flags.plan.games);
  workflows::GenerationPlan plan = flags.plan;
  plan.selfplay = flags.selfplay.plan();
  plan.folder = *flags.folder;
  plan.selfplay.device = plan.training.device = flags.device.for_training();
  ProgressBar bar(flags.progress);
  const auto tell = [&](int number, std::string_view text) {
    bar.clear();
    if (!flags.json) fmt::print("generation {}: {}\n", number, text);
    std::fflush(stdout);
  };
  const auto tell_summary = [&](int number, const auto& report) { tell(number, summary(report)); };
  const workflows::GenerationResult result = workflows::run_generation(
      plan, {tell_summary, tell_summary, training_printer(flags.json, bar)});
  tell(result.number,
       fmt::format("{}: {}", result.match, result.promoted ? "promoted" : "not promoted"));
  if (flags.json) {
    print_json({{"generation", result.number},
                {"wins", result.standings.engines[0].wins},
                {"losses", result.standings.engines[1].wins},
                {"draws", result.standings.draws},
                {"promoted", result.promoted}});
  }
  return kExitDone;
}

}  // namespace

Command generation_command() {
  const auto flags = std::make_shared<GenerationFlags>();
  Command command{
      "generation",
      "Improve a network once: play, train, match, promote",
      "  yomikiri generation nets --positions 1000000 --nodes 300\n"
      "  yomikiri generation nets --positions 8000000 --width 128\n\n"
      "The folder holds best.net, lineage.md and work/. Without best.net, the first games are\n"
      "played by material. Run it again to go on after a kill, or for the next generation.",
      {updates({"folder", "FOLDER", "Where the network is kept", &flags->folder}),
       {"--window", "N", "Learn from the games of this many generations (default: 3)",
        &flags->plan.window, 1, 1000},
       {"--games", "N", "Of the match (default: 200)", &flags->plan.games, 2, 1e6},
       {"--match-nodes", "N", "Nodes a move in the match (default: 15000)",
        &flags->plan.match_nodes, 1, 1e9},
       flags->device.flag(),
       threads_flag(flags->plan.threads),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_generation(*flags); }};
  flags->selfplay.add_to(command);
  add_training_flags(command, flags->plan.training);
  return command;
}

}  // namespace yomikiri::cli
