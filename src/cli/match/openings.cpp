#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "base/os/signals.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/json.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/file_flags.h"
#include "cli/match/flags.h"
#include "match/openings/maker.h"

namespace yomikiri::cli {
namespace {

struct OpeningsFlags {
  match::OpeningRecipe recipe;
  PositionFlags position;
  std::string engine = "self nodes=5000";
  std::optional<std::string> output;
  std::int64_t seed = 1;
  std::int64_t concurrency = 0;
  bool json = false;
  bool progress = false;
};

int run_openings(const OpeningsFlags& flags) {
  match::OpeningRecipe recipe = flags.recipe;
  recipe.engine = engine_from_flag(flags.engine);
  recipe.start = flags.position.game();
  recipe.seed = flags.seed;
  recipe.concurrency = static_cast<int>(flags.concurrency);
  os::hold_interruption();
  ProgressBar bar(flags.progress);
  const std::vector<std::string> lines = match::make_openings(recipe, bar.callback());
  bar.clear();

  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  if (flags.output && !lines.empty()) write_file(*flags.output, text);
  if (flags.json) {
    print_json({{"openings", lines}});
  } else if (!flags.output) {
    fmt::print("{}", text);
  }
  if (std::ssize(lines) == recipe.count) return kExitDone;
  print_problem(fmt::format("found {} of {} openings{}", lines.size(), recipe.count,
                            os::is_interrupted() ? " before the interruption"
                                                 : "; raise --plies, --max-score or --max-loss"));
  return kExitFailed;
}

}  // namespace

Command openings_command() {
  const auto flags = std::make_shared<OpeningsFlags>();
  match::OpeningRecipe& recipe = flags->recipe;
  Command command{
      "openings",
      "Make a file of balanced, varied openings for matches",
      "  yomikiri openings --count 500 -o openings.txt\n"
      "  yomikiri openings --engine \"./other nodes=20000\" --plies 24 --max-score 100" +
          engine_spec_help(),
      {names_engine(
           {"--engine", "SPEC", "The judge (default: \"self nodes=5000\")", &flags->engine}),
       {"--count", "N", "Openings (default: 1000)", &recipe.count, 1, 1e6},
       {"--plies", "N", "Moves in each (default: 16)", &recipe.plies, 1, 200},
       {"--max-score", "CP", "The largest lead at the end (default: 150)", &recipe.max_score, 0,
        1e6},
       {"--max-loss", "CP", "What one move may give away (default: 100)", &recipe.max_loss, 0, 1e6},
       writes({"-o,--output", "FILE", "Write them here (default: stdout)", &flags->output},
              "USI positions", {".usi"}),
       seed_flag(flags->seed),
       concurrency_flag(flags->concurrency),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_openings(*flags); }};
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
