#include "match/saved_games.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

class JournalJoiner {
 public:
  JournalJoiner(const std::optional<Sprt>& sprt, const GameObserver& on_game)
      : saved_{{}, Tournament(sprt)}, has_sprt_(sprt.has_value()), on_game_(on_game) {}

  void read(const std::filesystem::path& journal) {
    read_match_journal(
        journal, [&](const Settings& settings) { begin(journal, settings); },
        [&](const PlayedGame& game) { add(game); });
  }

  SavedGames take() { return std::move(saved_); }

 private:
  struct Source {
    std::string name;
    Settings conditions;
  };

  static Settings rules_of(Settings conditions) {
    conditions.erase("openings");
    conditions.erase("seed");
    return conditions;
  }

  static void expect_same(const Settings& here, const Settings& there, const Source& source,
                          std::string_view advice = "") {
    const std::string difference = describe_difference(here, there, Strictness::kAnyMachine);
    if (difference.empty()) return;
    throw InputError(
        fmt::format("this is another match than '{}': {}{}", source.name, difference, advice));
  }

  void begin(const std::filesystem::path& journal, const Settings& settings) {
    sources_.push_back({journal.string(), without_engines(settings)});
    const Source& first = sources_.front();
    const Settings& conditions = sources_.back().conditions;
    expect_same(rules_of(conditions), rules_of(first.conditions), first);
    saved_.share_openings &= conditions == first.conditions;
    saved_.settings.insert(conditions.begin(), conditions.end());
    places_.clear();
    for (int engine = 0; engine < engine_count(settings); ++engine) {
      places_.push_back(place_of(settings, engine));
    }
    if (has_sprt_ && saved_.tournament.engines().size() > 2) {
      throw InputError("an SPRT is for two engines, and this journal brings a third");
    }
  }

  // Adds the engine if it is new.
  int place_of(const Settings& settings, int engine) {
    const auto value = [&](const std::string& key) {
      const auto found = settings.find(engine_prefix(engine) + key);
      return found == settings.end() ? std::string() : found->second;
    };
    const std::string name = value(".name");
    const auto known = static_cast<int>(saved_.tournament.engines().size());
    for (int place = 0; place < known; ++place) {
      if (saved_.tournament.engines()[place].name != name || std::ranges::count(places_, place) > 0)
        continue;
      expect_same(settings_of_engine(settings, engine, engine),
                  settings_of_engine(saved_.settings, place, engine),
                  sources_[engine_sources_[place]],
                  fmt::format("; engines that differ cannot both be called {}", quote(name)));
      return place;
    }
    if (known == kMaxEngines)
      throw InputError(fmt::format("there are over {} engines", kMaxEngines));
    saved_.settings.merge(settings_of_engine(settings, engine, known));
    saved_.tournament.add_engine(name, value(".limit"));
    engine_sources_.push_back(sources_.size() - 1);
    return known;
  }

  void add(PlayedGame game) {
    const Pairing own = game.pairing.value_or(Pairing{});
    Pairing pairing{places_[own.first], places_[own.second]};
    if (pairing.first > pairing.second) {
      std::swap(pairing.first, pairing.second);
      game.number ^= 1;  // Each engine keeps its colour.
    }
    const Source& earliest =
        sources_[pairing_sources_.try_emplace(pairing, sources_.size() - 1).first->second];
    if (&earliest != &sources_.back())
      expect_same(sources_.back().conditions, earliest.conditions, earliest);
    if (saved_.tournament.engines().size() > 2) game.pairing = pairing;
    if (saved_.tournament.add(game) && on_game_) on_game_(game, saved_.tournament.match(pairing));
  }

  SavedGames saved_;
  bool has_sprt_;
  const GameObserver& on_game_;
  std::vector<Source> sources_;  // The last is being read.
  std::vector<int> places_;      // Of its engines, in the whole

  // Where each was first met
  std::vector<std::size_t> engine_sources_;
  std::map<Pairing, std::size_t> pairing_sources_;
};

}  // namespace

SavedGames read_journals(const std::vector<std::filesystem::path>& journals,
                         const std::optional<Sprt>& sprt, const GameObserver& on_game) {
  JournalJoiner joiner(sprt, on_game);
  for (const std::filesystem::path& journal : journals) joiner.read(journal);
  return joiner.take();
}

}  // namespace yomikiri::match
