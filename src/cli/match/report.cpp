#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/messages.h"
#include "cli/file_flags.h"
#include "cli/match/flags.h"
#include "cli/match/output.h"
#include "match/saved_games.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

struct MatchReportFlags {
  std::vector<std::string> journals;
  std::optional<std::string> sprt;
  std::optional<std::string> output;
  SaveFlags save;
  bool list = false;
  bool json = false;
};

int run_match_report(const MatchReportFlags& flags) {
  if (flags.journals.empty()) throw InputError("name a journal; see yomikiri match-report --help");
  if (flags.list && flags.json) throw InputError("give either --list or --json, not both");
  // Replacing a journal would lose its games, or those that a running match goes on to add.
  if (flags.output && !is_stream(*flags.output) && std::filesystem::exists(*flags.output)) {
    throw InputError(fmt::format("'{}' exists already; give --output a new file", *flags.output));
  }
  std::string merged;
  const auto save = flags.save.saver(match::RecordFolder::kFromJournal);
  const auto on_game = [&](const match::PlayedGame& game, const match::Standings& standings) {
    if (flags.output) merged += match::journal_line(game);
    save(game, standings);
    if (flags.list) print_now(stdout, game_bulletin(game, standings) + '\n');
  };
  match::SavedGames saved = match::read_journals(
      {flags.journals.begin(), flags.journals.end()},
      flags.sprt ? std::optional(match::parse_sprt(*flags.sprt)) : std::nullopt, on_game);
  if (flags.output && !saved.share_openings) {
    throw InputError(
        "these journals differ in their openings or seeds, so one cannot hold them; leave out "
        "--output");
  }
  if (flags.output) write_file(*flags.output, match::match_journal_header(saved.settings) + merged);
  print_results(saved.tournament, flags.json);
  return kExitDone;
}

}  // namespace

Command match_report_command() {
  const auto flags = std::make_shared<MatchReportFlags>();
  Command command{
      "match-report",
      "Report on saved games, and join the journals of machines or pairings",
      "  yomikiri match-report new.jsonl --list\n"
      "  yomikiri match-report part1.jsonl part2.jsonl --sprt 0,5 -o whole.jsonl\n"
      "  yomikiri match-report a-b.jsonl a-c.jsonl b-c.jsonl",
      {{"journals", "FILE", "Journals of matches and tournaments, finished or running",
        &flags->journals},
       sprt_flag(flags->sprt),
       writes({"-o,--output", "FILE", "Write the games as one new journal", &flags->output},
              "a journal", {".jsonl", ".json"}),
       {"--list", "", "Also print a line for each game", &flags->list},
       json_flag(flags->json)},
      [flags] { return run_match_report(*flags); }};
  flags->save.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
