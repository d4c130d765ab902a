#include "match/match.h"

#include <fmt/core.h>

#include "base/text.h"
#include "match/openings/openings.h"
#include "match/referee.h"
#include "match/workers.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

// Starting each engine also shows a bad path or option before a journal is begun.
void name_engines(MatchPlan& plan) {
  auto& [first, second] = plan.engines;
  for (EngineSpec& spec : plan.engines) spec.name = Contestant(spec, plan.conditions.rules).name();
  if (first.name != second.name) return;
  first.name += " (1)";
  second.name += " (2)";
}

Settings match_settings(const MatchPlan& plan) {
  Settings settings = settings_of(plan.conditions);
  add_engine_settings(settings, "engine1", plan.engines[0]);
  add_engine_settings(settings, "engine2", plan.engines[1]);
  return settings;
}

Standings empty_standings(Settings settings, const std::optional<Sprt>& sprt) {
  Standings standings;
  standings.sprt = sprt;
  for (const int engine : {0, 1}) {
    standings.engines[engine].name = settings[fmt::format("engine{}.name", engine + 1)];
    standings.engines[engine].limit = settings[fmt::format("engine{}.limit", engine + 1)];
  }
  return standings;
}

// Hands out the numbers of the games that are still to be played.
class Schedule {
 public:
  explicit Schedule(const MatchPlan& plan) : plan_(plan) {}

  std::optional<std::int64_t> next(const Standings& standings) {
    while (true) {
      const std::int64_t pair = turn_ / 2 * plan_.shard.count + plan_.first_pair();
      const std::int64_t number = 2 * pair + turn_ % 2;
      // A verdict lets the pair in progress finish.
      const bool decided = standings.verdict != Sprt::kUndecided && number % 2 == 0;
      if (pair >= plan_.pairs || decided) return std::nullopt;
      ++turn_;
      if (!standings.has(number)) return number;
    }
  }

 private:
  const MatchPlan& plan_;
  std::int64_t turn_ = 0;
};

}  // namespace

Standings play_match(MatchPlan plan, const GameObserver& on_game, const GameObserver& on_resumed) {
  name_engines(plan);
  const Settings settings = match_settings(plan);
  Standings standings = empty_standings(settings, plan.sprt);
  std::optional<LogFile> journal;
  if (plan.journal) {
    journal = open_match_journal(*plan.journal, settings, [&](const PlayedGame& game) {
      if (standings.add(game) && on_resumed) on_resumed(game, standings);
    });
  }
  const Conditions& conditions = plan.conditions;
  const OpeningOrder openings(conditions);
  Schedule schedule(plan);
  Workers workers;
  workers.run(plan.concurrency, [&] {
    Contestant first(plan.engines[0], conditions.rules);
    Contestant second(plan.engines[1], conditions.rules);
    while (!workers.is_stopping()) {
      const auto number = workers.alone([&] { return schedule.next(standings); });
      if (!number) break;
      const PlayedGame game = play_game(first, second, conditions.rules,
                                        openings.of_pair(*number / 2), *number, conditions.seed);
      workers.alone([&] {
        if (journal) journal->append(journal_line(game));
        standings.add(game);
        if (on_game) on_game(game, standings);
      });
    }
  });
  return standings;
}

SavedMatch read_match(const std::vector<std::filesystem::path>& journals,
                      const std::optional<Sprt>& sprt, const GameObserver& on_game) {
  SavedMatch match;
  bool is_first = true;
  const auto take_settings = [&](const Settings& settings) {
    if (std::exchange(is_first, false)) match = {settings, empty_standings(settings, sprt)};
    const std::string difference =
        describe_difference(settings, match.settings, Strictness::kAnyMachine);
    if (difference.empty()) return;
    throw InputError(
        fmt::format("this is another match than '{}': {}", journals[0].string(), difference));
  };
  for (const std::filesystem::path& journal : journals) {
    read_match_journal(journal, take_settings, [&](const PlayedGame& game) {
      if (match.standings.add(game) && on_game) on_game(game, match.standings);
    });
  }
  return match;
}

}  // namespace yomikiri::match
