#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "match/results/standings.h"

namespace yomikiri::match {

inline constexpr int kMaxEngines = 200;

struct RatedEngine {
  int engine = 0;
  EloEstimate rating;  // See rate_engines()
};

// All that is reported of games among two engines or more: a match for each pairing.
class Tournament {
 public:
  // The SPRT is that of the first two engines.
  explicit Tournament(const std::optional<Sprt>& sprt = {}) : sprt_(sprt) {}

  void add_engine(const std::string& name, const std::string& limit);

  // Returns false, and counts nothing, if its pairing has a game of that number.
  bool add(const PlayedGame& game);

  Standings& match(Pairing pairing = {});  // Starts it if need be.
  const std::map<Pairing, Standings>& matches() const { return matches_; }
  const std::vector<EngineStanding>& engines() const { return engines_; }

  // The best first. The score decides among equal ratings, and those that have none come last.
  std::vector<RatedEngine> ranking() const;

 private:
  std::optional<Sprt> sprt_;
  std::vector<EngineStanding> engines_;
  std::map<Pairing, Standings> matches_;
};

}  // namespace yomikiri::match
