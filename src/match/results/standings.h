#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "match/played_game.h"
#include "match/results/statistics.h"

namespace yomikiri::match {

// How one engine spent its time. A figure is empty if the games give no ground for it.
class Effort {
 public:
  void add(const PlayedGame& game, Color color);

  std::int64_t moves() const { return moves_; }
  std::optional<double> mean_ms() const;
  std::optional<double> median_ms() const;
  std::optional<double> longest_ms() const;
  std::optional<double> mean_depth() const;
  std::optional<double> nodes_per_second() const;
  std::optional<double> clock_share() const;  // Of all the time granted, from 0 to 1

 private:
  std::int64_t moves_ = 0;
  std::map<std::int64_t, std::int64_t> moves_by_tenth_ms_;
  double seconds_ = 0;
  double granted_seconds_ = 0;
  double nodes_ = 0;
  double seconds_with_nodes_ = 0;
  double depths_ = 0;
  double moves_with_depth_ = 0;
};

struct EngineStanding {
  std::string name;
  std::string limit;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
  Effort effort;
  std::map<EndReason, std::int64_t> faults;

  void add(const PlayedGame& game, Color color);
  std::int64_t games() const { return wins + draws + losses; }
  double points() const { return static_cast<double>(2 * wins + draws) / 2; }
};

// All that is reported of a match. Elo and SPRT are for the first engine, from whole pairs alone.
class Standings {
 public:
  // Returns false, and counts nothing, if it has a game of that number.
  bool add(const PlayedGame& game);
  bool has(std::int64_t number) const { return seen_.contains(number); }
  std::int64_t games() const { return static_cast<std::int64_t>(seen_.size()); }
  std::int64_t faults() const;  // Of both engines

  std::array<EngineStanding, 2> engines;
  std::int64_t draws = 0;
  std::int64_t black_wins = 0;
  std::map<EndReason, std::int64_t> endings;
  Pentanomial pairs{};
  std::int64_t repeated_pairs = 0;   // Move for move those of another pair: no new evidence
  std::int64_t duplicate_games = 0;  // Refused by add()

  // The verdict stays as it was when a bound was first crossed.
  std::optional<Sprt> sprt;
  Sprt::Verdict verdict = Sprt::kUndecided;
  std::int64_t verdict_pairs = 0;

 private:
  struct Seen {
    int half_points;
    std::size_t moves_hash;
  };

  void add_pair(const Seen& even, const Seen& odd);

  std::map<std::int64_t, Seen> seen_;
  std::set<std::pair<std::size_t, std::size_t>> pair_hashes_;
};

}  // namespace yomikiri::match
