#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "base/large_array.h"
#include "base/progress.h"
#include "perft/keys.h"

namespace yomikiri::perft {

// The positions some plies below a root, each a numbered unit of work with the number of sequences
// that reach it. A unit is kept as its parent and a move, in 16 bytes, and relatives stay together.
class Frontier {
 public:
  enum class Merging : std::uint8_t { kNone, kUnderEachFirstMove, kAll };

  // Rebuilds the positions of units; cheapest when they are visited in order.
  class Cursor {
   public:
    explicit Cursor(const Frontier& frontier);
    const KeyedBoard& seek(std::size_t unit) { return seek(frontier_.plies(), unit); }

   private:
    const KeyedBoard& seek(int ply, std::size_t unit);

    const Frontier& frontier_;
    std::vector<KeyedBoard> positions_;  // By ply
    std::vector<std::size_t> units_;
  };

  Frontier(const Board& root, Merging merging);

  int plies() const { return static_cast<int>(levels_.size()) - 1; }
  std::size_t size() const { return levels_.back().size; }
  std::size_t bytes() const;
  std::uint64_t sequences(std::size_t unit) const { return levels_.back().units[unit].sequences; }
  std::vector<Move> line_to(std::size_t unit) const;
  Move first_move(std::size_t unit) const;

  // Legal moves per unit, from a sample.
  double mean_moves() const;

  // Goes one ply deeper. Returns false, with nothing changed, if that would take more than
  // `max_bytes` in all or if a unit's sequences might overflow.
  bool extend(std::size_t max_bytes, const ProgressCallback& progress = {});

 private:
  struct Unit {
    std::uint64_t sequences;
    std::uint32_t parent;
    Move move;
    Move first_move;
  };

  struct Level {
    LargeArray<Unit> units;
    std::size_t size = 0;
    std::uint64_t sequences = 0;
  };

  KeyedBoard root_;
  Merging merging_;
  std::vector<Level> levels_;
};

// Called with a thread's number, a unit and its position. Returns how many things it counted.
using UnitWork = std::function<double(int thread, std::size_t unit, const KeyedBoard& position)>;

// Hands the units to `threads` threads. `stage` gives the words for the progress reports.
void for_each_unit(const Frontier& frontier, int threads, const UnitWork& work, Progress stage,
                   const ProgressCallback& progress);

}  // namespace yomikiri::perft
