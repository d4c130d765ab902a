#include "cli/match/flags.h"

#include <fmt/core.h>

#include <memory>
#include <mutex>
#include <set>

#include "base/text.h"
#include "cli/common/messages.h"
#include "cli/common/record_files.h"
#include "cli/file_flags.h"
#include "match/openings/openings.h"
#include "shogi/rules/game.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {

void ConditionFlags::add_to(Command& command) {
  command.flags.insert(
      command.flags.end(),
      {{"--openings", "FILE", "One position a line (default: the start position)", &openings_},
       seed_flag(seed_),
       {"--entering-king", "RULE",
        "CSARule27 (default), CSARule27H, CSARule24, CSARule24H, TryRule or NoEnteringKing",
        &entering_king_},
       {"--max-moves", "N", "Draw once move N is played (default: 320)", &rules_.max_moves, 1,
        kMaxGamePlies},
       {"--resign-score", "CP", "End a game when both engines see this lead (default: never)",
        &rules_.resign_score, 1, 1e6},
       {"--resign-moves", "N", "... for N moves each (default: 3)", &rules_.resign_moves, 1,
        kMaxGamePlies},
       {"--draw-score", "CP", "Draw when neither engine sees more than this (default: never)",
        &rules_.draw_score, 0, 1e6},
       {"--draw-moves", "N", "... for N moves each (default: 8)", &rules_.draw_moves, 1,
        kMaxGamePlies},
       {"--draw-after", "N", "... from move N on (default: 120)", &rules_.draw_after, 0,
        kMaxGamePlies}});
}

match::Conditions ConditionFlags::conditions() const {
  match::Conditions conditions;
  conditions.rules = rules_;
  conditions.seed = seed_;
  if (entering_king_) {
    const std::optional<EnteringKingRule> rule = parse_entering_king_rule(*entering_king_);
    if (!rule) {
      throw InputError(fmt::format("unknown --entering-king rule {}; --help lists the rules",
                                   quote(*entering_king_)));
    }
    conditions.rules.entering_king = *rule;
  }
  if (openings_) conditions.openings = match::read_openings(*openings_, conditions.rules);
  return conditions;
}

void SaveFlags::add_to(Command& command) {
  command.flags.insert(
      command.flags.end(),
      {updates({"--save", "FOLDER", "Also write each game there, as a record", &folder_}),
       {"--format", "FORMAT", "Of --save: kifu (the default), kif, ki2, ki2u, csa or jkf",
        &format_}});
}

match::GameObserver SaveFlags::saver(match::RecordFolder::Age age) const {
  const std::optional<kifu::Format> format = kifu::format_named(format_);
  if (!format) throw InputError(fmt::format("--format names no format: {}", quote(format_)));
  if (!folder_) return [](const match::PlayedGame&, const match::Standings&) {};
  return [age, folder = match::RecordFolder(*folder_, *format)](const match::PlayedGame& game,
                                                                const match::Standings& standings) {
    print_warnings(folder.save(game, {standings.engines[0].name, standings.engines[1].name}, age));
  };
}

match::EngineSpec engine_from_flag(std::string_view text, std::string_view defaults) {
  struct Told {
    std::mutex mutex;
    std::set<std::string> warnings;
  };
  match::EngineSpec spec = match::parse_engine_spec(text, defaults);
  spec.on_warning = [told = std::make_shared<Told>(),
                     name =
                         quote(spec.name.empty() ? text : spec.name)](const std::string& warning) {
    const std::lock_guard lock(told->mutex);
    if (!told->warnings.insert(warning).second) return;
    print_problem(fmt::format("engine {} reports {}", name, warning));
  };
  return spec;
}

Flag names_engine(Flag flag, const std::string* defaults) {
  return reads(std::move(flag), [defaults](const std::string& text) {
    return match::parse_engine_spec(text, defaults != nullptr ? *defaults : "").files();
  });
}

void check_even_games(std::int64_t games) {
  if (games % 2 != 0) throw InputError("--games must be even, as games are played in pairs");
}

Flag concurrency_flag(std::int64_t& concurrency) {
  concurrency = 1;
  return {"--concurrency", "N", "Games at once (default: 1)", &concurrency, 1, 1024};
}

Flag seed_flag(std::int64_t& seed) {
  return {"--seed", "N", "Of all that is random (default: 1)", &seed};
}

Flag journal_flag(std::optional<std::string>& journal) {
  return updates(
      {"--journal", "FILE", "Save results here as they come; the same command resumes", &journal});
}

Flag sprt_flag(std::optional<std::string>& sprt) {
  return {"--sprt", "ELO0,ELO1[,ALPHA,BETA]",
          "Test a gain of ELO0 against one of ELO1 (both error rates default to 0.05)", &sprt};
}

std::string engine_spec_help() {
  return "\n\nSPEC is a program (or self, or random) followed by KEY=VALUE words:\n"
         "  name=TEXT  dir=FOLDER  arg=ARGUMENT  option.NAME=VALUE\n"
         "  time=10s [inc=100ms]  byoyomi=1s  movetime=100ms  nodes=N  depth=N\n"
         "  margin=50ms   overrun forgiven (default: 0s on a clock, 100ms with movetime)\n"
         "  timeout=60s   for starting up, and for a move without a time limit";
}

}  // namespace yomikiri::cli
