#include "match/results/tournament.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "match/results/ratings.h"

namespace yomikiri::match {

void Tournament::add_engine(const std::string& name, const std::string& limit) {
  EngineStanding& engine = engines_.emplace_back();
  engine.name = name;
  engine.limit = limit;
}

Standings& Tournament::match(Pairing pairing) {
  const auto [entry, is_new] = matches_.try_emplace(pairing);
  Standings& standings = entry->second;
  if (!is_new) return standings;
  if (pairing == Pairing{}) standings.sprt = sprt_;
  for (const int side : {0, 1}) {
    const EngineStanding& engine = engines_.at(side == 0 ? pairing.first : pairing.second);
    standings.engines[side].name = engine.name;
    standings.engines[side].limit = engine.limit;
  }
  return standings;
}

bool Tournament::add(const PlayedGame& game) {
  const Pairing pairing = game.pairing.value_or(Pairing{});
  if (!match(pairing).add(game)) return false;
  for (const Color color : kColors) {
    engines_[game.engine_of(color) == 0 ? pairing.first : pairing.second].add(game, color);
  }
  return true;
}

std::vector<RatedEngine> Tournament::ranking() const {
  std::vector<PairingScore> scores;
  for (const auto& [pairing, standings] : matches_) scores.push_back({pairing, standings.pairs});
  std::vector<RatedEngine> ranking;
  for (const EloEstimate& rating : rate_engines(static_cast<int>(engines_.size()), scores)) {
    ranking.push_back({static_cast<int>(ranking.size()), rating});
  }
  std::ranges::stable_sort(ranking, std::greater(), [&](const RatedEngine& rated) {
    const EngineStanding& engine = engines_[rated.engine];
    const bool has_rating = !std::isnan(rated.rating.elo);
    return std::tuple(has_rating, has_rating ? std::round(rated.rating.elo * 1000) : 0,
                      engine.points() / std::max(static_cast<double>(engine.games()), 1.0));
  });
  return ranking;
}

}  // namespace yomikiri::match
