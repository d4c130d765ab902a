#include "match/match.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "match/openings/openings.h"
#include "match/referee.h"
#include "match/workers.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

// Starting each engine also shows a bad path or option before a journal is begun.
void name_engines(MatchPlan& plan) {
  std::vector<std::string> names;
  for (const EngineSpec& spec : plan.engines) {
    names.push_back(Contestant(spec, plan.conditions.rules).name());
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool is_shared = std::ranges::count(names, names[i]) > 1;
    plan.engines[i].name = is_shared ? fmt::format("{} ({})", names[i], i + 1) : names[i];
  }
}

// Hands out the games that are still to be played. The pairings take turns, so that results are
// balanced at any time; and a turn has several pairs, as a change of pairing starts an engine.
class Schedule {
 public:
  struct Entry {
    Pairing pairing;
    std::int64_t number;
  };

  explicit Schedule(const MatchPlan& plan)
      : plan_(plan), pairings_(plan.pairings()), pairs_per_turn_(2 * plan.concurrency) {}

  std::optional<Entry> next(Tournament& tournament) {
    for (;; ++slot_) {
      const std::int64_t turn = slot_ / 2 / pairs_per_turn_;
      const std::int64_t round_start = turn / std::ssize(pairings_) * pairs_per_turn_;
      if (round_start * plan_.shard.count >= plan_.pairs) return std::nullopt;
      const std::size_t index = turn % std::ssize(pairings_);
      const std::int64_t own_pair = round_start + slot_ / 2 % pairs_per_turn_;
      const std::int64_t pair = own_pair * plan_.shard.count + plan_.first_pair(index);
      const std::int64_t number = 2 * pair + slot_ % 2;
      if (pair >= plan_.pairs) continue;
      const Standings& standings = tournament.match(pairings_[index]);
      // A verdict lets the pair in progress finish.
      if (standings.verdict != Sprt::kUndecided && number % 2 == 0) return std::nullopt;
      if (standings.has(number)) continue;
      ++slot_;
      return Entry{pairings_[index], number};
    }
  }

 private:
  const MatchPlan& plan_;
  std::vector<Pairing> pairings_;
  std::int64_t pairs_per_turn_;
  std::int64_t slot_ = 0;
};

// One worker's engines. It keeps no more than two running, as each may hold much memory.
class Seats {
 public:
  explicit Seats(const MatchPlan& plan) : plan_(plan) {}

  PlayedGame play(const Schedule::Entry& entry, const std::string& opening) {
    const Pairing pairing = entry.pairing;
    std::erase_if(seated_, [&](const auto& seat) {
      return seat.first != pairing.first && seat.first != pairing.second;
    });
    // The first pairing plays just as a match would. Random movers must not repeat it in the
    // others.
    const std::uint64_t seed =
        pairing == Pairing{}
            ? plan_.conditions.seed
            : Random::for_part(plan_.conditions.seed, pairing.first * kMaxEngines + pairing.second)
                  .next();
    PlayedGame game = play_game(seat(pairing.first), seat(pairing.second), plan_.conditions.rules,
                                opening, entry.number, seed);
    if (plan_.engines.size() > 2) game.pairing = pairing;
    return game;
  }

 private:
  Contestant& seat(int engine) {
    return seated_.try_emplace(engine, plan_.engines[engine], plan_.conditions.rules).first->second;
  }

  const MatchPlan& plan_;
  std::map<int, Contestant> seated_;
};

}  // namespace

std::vector<Pairing> MatchPlan::pairings() const {
  std::vector<Pairing> all;
  for (int first = 0; first < (is_gauntlet ? 1 : std::ssize(engines)); ++first) {
    for (int second = first + 1; second < std::ssize(engines); ++second)
      all.push_back({first, second});
  }
  return all;
}

std::int64_t MatchPlan::pairs_of_shard() const {
  std::int64_t total = 0;
  for (std::size_t index = pairings().size(); index-- > 0;) {
    total += (pairs + shard.count - 1 - first_pair(index)) / shard.count;
  }
  return total;
}

Tournament play_tournament(MatchPlan plan, const GameObserver& on_game,
                           const GameObserver& on_resumed) {
  if (plan.engines.size() < 2 || plan.engines.size() > kMaxEngines) {
    throw InputError(fmt::format("there must be from 2 to {} engines", kMaxEngines));
  }
  if (plan.sprt && plan.engines.size() > 2) throw InputError("an SPRT is for two engines");
  name_engines(plan);
  Settings settings = settings_of(plan.conditions);
  Tournament tournament(plan.sprt);
  for (int i = 0; const EngineSpec& spec : plan.engines) {
    add_engine_settings(settings, engine_prefix(i++), spec);
    tournament.add_engine(spec.name, to_string(spec.limit));
  }
  const auto count = [&](const PlayedGame& game, const GameObserver& observer) {
    if (!tournament.add(game) || !observer) return;
    observer(game, tournament.match(game.pairing.value_or(Pairing{})));
  };
  std::optional<LogFile> journal;
  if (plan.journal) {
    journal = open_match_journal(*plan.journal, settings,
                                 [&](const PlayedGame& game) { count(game, on_resumed); });
  }
  const OpeningOrder openings(plan.conditions);
  Schedule schedule(plan);
  Workers workers;
  workers.run(plan.concurrency, [&] {
    Seats seats(plan);
    while (!workers.is_stopping()) {
      const auto entry = workers.alone([&] { return schedule.next(tournament); });
      if (!entry) break;
      const PlayedGame game = seats.play(*entry, openings.of_pair(entry->number / 2));
      workers.alone([&] {
        if (journal) journal->append(journal_line(game));
        count(game, on_game);
      });
    }
  });
  return tournament;
}

}  // namespace yomikiri::match
