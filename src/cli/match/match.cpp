#include "match/match.h"

#include <memory>

#include "base/os/signals.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/match/flags.h"
#include "cli/match/output.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct MatchFlags {
  std::vector<std::string> engines;
  std::string each;
  std::optional<std::int64_t> games;
  std::optional<std::string> sprt;
  std::optional<std::string> journal;
  std::string shard = "1/1";
  std::int64_t concurrency = 0;
  ConditionFlags conditions;
  SaveFlags save;
  bool is_gauntlet = false;
  bool json = false;
  bool progress = false;
};

match::MatchPlan plan_match(const MatchFlags& flags) {
  if (flags.engines.size() < 2)
    throw InputError("give --engine twice or more; see yomikiri match --help");
  const std::int64_t games = flags.games.value_or(flags.sprt ? 200'000 : 100);
  check_even_games(games);
  match::MatchPlan plan;
  for (const std::string& text : flags.engines)
    plan.engines.push_back(engine_from_flag(text, flags.each));
  plan.is_gauntlet = flags.is_gauntlet;
  plan.conditions = flags.conditions.conditions();
  plan.pairs = games / 2;
  plan.shard = parse_shard(flags.shard);
  if (flags.sprt) plan.sprt = match::parse_sprt(*flags.sprt);
  plan.journal = flags.journal;
  plan.concurrency = static_cast<int>(flags.concurrency);
  return plan;
}

int run_match(const MatchFlags& flags) {
  const match::MatchPlan plan = plan_match(flags);
  auto left = static_cast<double>(2 * plan.pairs_of_shard());
  ProgressBar bar(flags.progress);
  const ProgressCallback on_progress = bar.callback();
  const auto save = flags.save.saver(match::RecordFolder::kJustPlayed);
  double played = 0;
  const auto on_game = [&](const match::PlayedGame& game, const match::Standings& standings) {
    bar.clear();
    save(game, standings);
    if (!on_progress) return;
    print_now(stderr, game_bulletin(game, standings) + '\n');
    left = std::max(left - 1, 0.0);
    ++played;
    on_progress({"match", "games", played / (played + left), played});
  };
  const auto save_resumed = flags.save.saver(match::RecordFolder::kFromJournal);
  const auto on_resumed = [&](const match::PlayedGame& game, const match::Standings& standings) {
    save_resumed(game, standings);
    --left;
  };
  if (on_progress) on_progress({"match", "games"});
  os::hold_interruption();
  match::Tournament tournament = match::play_tournament(plan, on_game, on_resumed);
  bar.clear();
  if (os::is_interrupted()) print_problem("interrupted; these are the games that were finished");
  print_results(tournament, flags.json);
  return kExitDone;
}

}  // namespace

Command match_command() {
  const auto flags = std::make_shared<MatchFlags>();
  Command command{
      "match",
      "Play a match or a tournament between USI engines",
      "  yomikiri match --engine self --engine random --each nodes=1000 --games 10\n"
      "  yomikiri match --engine \"./new name=new\" --engine \"./old name=old\" \\\n"
      "    --each \"time=10s inc=100ms option.Threads=1\" --openings openings.txt \\\n"
      "    --sprt 0,5 --concurrency 4 --journal new.jsonl\n"
      "  yomikiri match --engine ./a --engine ./b --engine ./c --each byoyomi=100ms --games 200" +
          engine_spec_help(),
      {names_engine(
           {"--engine", "SPEC",
            "Twice for a match, whose results are those of the first; more often for a round robin",
            &flags->engines},
           &flags->each),
       {"--gauntlet", "", "Play only the first engine against each of the others",
        &flags->is_gauntlet},
       {"--each", "WORDS", "KEY=VALUE words for all engines, which their own override",
        &flags->each},
       {"--games", "N",
        "For each pairing, an even number (default: 100; with --sprt, 200000 at most)",
        &flags->games, 2, kMaxMatchGames},
       sprt_flag(flags->sprt),
       concurrency_flag(flags->concurrency),
       journal_flag(flags->journal),
       {"--shard", "I/N", "Play the I-th of N parts; match-report merges them", &flags->shard},
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_match(*flags); }};
  flags->save.add_to(command);
  flags->conditions.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
