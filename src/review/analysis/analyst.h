// Whoever searches for a review: our own player, or another engine.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "player/player.h"
#include "review/effort.h"
#include "review/value.h"

namespace yomikiri::review {

struct SearchOrder {
  Effort effort;
  int lines = 1;
  std::vector<Move> among{};  // Empty: every move
  std::function<bool()> is_stopped{};
};

class Analyst {
 public:
  virtual ~Analyst() = default;

  virtual std::string name() = 0;
  virtual bool has_built_in_network() const { return false; }
  virtual void new_game() = 0;

  // The least effort that gives a score, in a review that has `mean` for a position.
  virtual Effort glance(const Effort& mean) const = 0;

  // The side to move has a legal move, and cannot declare. There is at least one line, the best
  // comes first, and each has a move and is legal. Not every engine keeps to `order.among`.
  virtual std::vector<Line> search(const Game& game, const SearchOrder& order) = 0;
};

// `network_name` is how the user knows the network: its file, say. It may be empty.
std::unique_ptr<Analyst> own_analyst(search::Settings settings, std::string network_name = {},
                                     player::Notice notice = {});

}  // namespace yomikiri::review
