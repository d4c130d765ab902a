#include "match/spsa.h"

#include <fmt/core.h>

#include <memory>

#include "base/os/signals.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/json.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/match/flags.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct SpsaFlags {
  match::SpsaPlan plan;
  std::optional<std::string> engine;
  std::optional<std::string> journal;
  std::int64_t concurrency = 0;
  ConditionFlags conditions;
  bool json = false;
  bool progress = false;
};

std::string tuned_values_text(const match::Spsa& spsa) {
  std::string text = fmt::format("After {} pairs, with {} games lost by a fault:\n{:>10} {:>12}\n",
                                 spsa.pairs_played(), spsa.faults(), "Start", "Now");
  for (const match::TunedParameter& tuned : spsa.parameters()) {
    text += fmt::format("{:10} {:12.2f}  {}\n", tuned.start, tuned.value, tuned.name);
  }
  return text;
}

void print_tuned_values_json(const match::Spsa& spsa) {
  Json json;
  json["pairs"] = spsa.pairs_played();
  json["faults"] = spsa.faults();
  for (const match::TunedParameter& tuned : spsa.parameters()) {
    json["parameters"].push_back(
        {{"name", tuned.name}, {"start", tuned.start}, {"value", tuned.value}});
  }
  print_json(json);
}

int run_spsa(const SpsaFlags& flags) {
  if (!flags.engine || flags.plan.requests.empty()) {
    throw InputError("give --engine and --tune; see yomikiri spsa --help");
  }
  match::SpsaPlan plan = flags.plan;
  plan.engine = engine_from_flag(*flags.engine);
  plan.conditions = flags.conditions.conditions();
  plan.journal = flags.journal;
  plan.concurrency = static_cast<int>(flags.concurrency);

  constexpr int kPairsBetweenTables = 100;
  ProgressBar bar(flags.progress);
  const ProgressCallback on_progress = bar.callback();
  double played = 0;
  if (on_progress) on_progress({"spsa", "pairs"});
  os::hold_interruption();
  const match::Spsa result = match::tune(plan, [&](const match::Spsa& spsa) {
    if (!on_progress) return;
    if (spsa.pairs_played() % kPairsBetweenTables == 0) {
      bar.clear();
      print_now(stderr, tuned_values_text(spsa));
    }
    const auto left = static_cast<double>(plan.pairs - spsa.pairs_played());
    ++played;
    on_progress({"spsa", "pairs", played / (played + left), played});
  });
  bar.clear();
  if (os::is_interrupted()) print_problem("interrupted; these are the values so far");
  flags.json ? print_tuned_values_json(result) : fmt::print("{}", tuned_values_text(result));
  return kExitDone;
}

}  // namespace

Command spsa_command() {
  const auto flags = std::make_shared<SpsaFlags>();
  Command command{
      "spsa",
      "Tune an engine's spin options by self-play",
      "  yomikiri spsa --engine \"build-tune/yomikiri nodes=20000\" --tune \"lmr_*\" \\\n"
      "    --pairs 20000 --openings openings.txt --concurrency 8 --journal tune.jsonl" +
          engine_spec_help(),
      {names_engine({"--engine", "SPEC", "The engine, which plays both sides", &flags->engine}),
       {"--tune", "OPTION", "NAME, PREFIX* or NAME=START,MIN,MAX,NUDGE; give it as often as needed",
        &flags->plan.requests},
       {"--pairs", "N", "Pairs of games (default: 10000)", &flags->plan.pairs, 1,
        kMaxMatchGames / 2},
       {"--rate", "R", "The last step per game of lead, in nudges (default: 0.002)",
        &flags->plan.rate, 1e-9, 1},
       concurrency_flag(flags->concurrency),
       journal_flag(flags->journal),
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_spsa(*flags); }};
  flags->conditions.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
