#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "perft/frontier/route_store.h"
#include "perft/frontier/split.h"
#include "perft/kernel/keys.h"
#include "perft/perft.h"

namespace yomikiri::perft {

using UnitFilter = std::function<bool(int unit)>;  // If empty, every unit passes

// Gives units in rising order, then nothing. Threads call it one at a time.
using UnitSource = std::function<std::optional<int>()>;
UnitSource units_in_order(int units, UnitFilter wanted = {});

// The legal moves in the order of their USI text. A branch is a place in this list.
std::vector<Move> first_moves(const Board& root);

// What to do with the positions of a frontier.
struct Walk {
  std::string stage;  // These two are for the progress reports
  std::string_view counted;
  // Returns how many things it counted.
  std::function<double(int thread, const KeyedBoard& position, const Route& route)> visit;
  std::function<void(int thread, int unit, double seconds)> finish_unit{};
  UnitSource source{};  // If empty, all units
};

// The positions some plies below a root, each with the sequences that reach it, by unit. Unless
// Options::hash_bytes is 0, transpositions are merged as far as memory allows.
class Frontier {
 public:
  // Starts at the root. Unless `by_first_move`, all sequences belong to branch 0.
  Frontier(const Board& root, const Options& options, bool by_first_move);

  const Board& root() const { return root_.board; }
  int plies() const { return split_.ply; }
  std::size_t size() const { return store_->routes(); }
  std::size_t spare_bytes() const;  // Of Options::hash_bytes

  // Goes down to `goal` and keeps only the `wanted` units there. Throws RouteStore::Full.
  void reach(const Split& goal, const UnitFilter& wanted = {});

  // Goes as far toward `goal` as memory allows.
  void approach(const Split& goal);

  // Hands whole units to the threads. The positions of a group come together.
  void walk(const Walk& work) const;

 private:
  class UnitReader;

  Split next_split(const Split& goal) const;
  void extend(const Split& next, const UnitFilter& wanted);
  std::size_t scratch_bytes() const;
  std::size_t room_for_next() const;

  Options options_;
  bool by_first_move_;
  std::unique_ptr<const Keys> keys_;
  KeyedBoard root_;
  Split split_{0, 1};
  std::unique_ptr<RouteStore> store_;
  double growth_ = 1;  // Of the bytes, at the last ply
};

}  // namespace yomikiri::perft
