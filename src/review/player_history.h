// One player over many games.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "review/review.h"

namespace yomikiri::review {

struct Results {
  int games = 0;
  int wins = 0;
  int losses = 0;
};

struct PlayerHistory {
  struct Opening {
    Words name;
    Results results{};
  };

  std::string name;
  Results results;
  MoveTally moves;
  std::array<MoveTally, kPhaseNames.size()> by_phase{};
  std::vector<Opening> openings;  // The most played first
};

// Names are the same whatever spaces they hold.
bool is_same_player(std::string_view first, std::string_view second);

class PlayerHistories {
 public:
  void add(const Review& review);

  const PlayerHistory* find(std::string_view name) const;  // Null if there is none

  // Whose games these are: the player with the most, if that is two or more and most of all games.
  const PlayerHistory* owner() const;

 private:
  std::map<std::string, PlayerHistory> players_;
  int games_ = 0;
};

}  // namespace yomikiri::review
