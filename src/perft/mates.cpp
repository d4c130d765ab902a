#include "perft/mates.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "perft/frontier/counter.h"
#include "perft/frontier/merger.h"
#include "perft/kernel/subtree.h"
#include "shogi/moves/movegen.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

class MateFinder {
 public:
  MateFinder(CountTable& table, std::size_t limit) : table_(table), limit_(limit) {}

  // Follows only the moves below which the counter has seen a mate.
  void descend(const KeyedBoard& position, int depth, Count sequences, std::vector<Move>& line) {
    for (const Move move : MoveList(position.board)) {
      const KeyedBoard next(position, move);
      line.push_back(move);
      if (depth == 1) {
        if (in_check(next.board) && MoveList(next.board).empty()) add(next.key, sequences, line);
      } else if (count_subtree(next, depth - 1, Columns::kAll, table_).checkmates != 0) {
        descend(next, depth - 1, sequences, line);
      }
      line.pop_back();
    }
  }

  std::vector<MatedPosition> take_sorted() {
    std::vector<MatedPosition> mates;
    mates.reserve(found_.size());
    for (auto& [key, mate] : found_) mates.push_back(std::move(mate));
    std::sort(mates.begin(), mates.end(), [](const MatedPosition& a, const MatedPosition& b) {
      return a.sequences != b.sequences ? a.sequences > b.sequences
                                        : line_precedes(a.example, b.example);
    });
    return mates;
  }

 private:
  void add(Key key, Count sequences, const std::vector<Move>& line) {
    const std::lock_guard lock(mutex_);
    MatedPosition& mate = found_[key];
    if (found_.size() > limit_) {
      throw InputError(fmt::format(
          "there are more than {} mated positions, too many to list; choose a smaller depth",
          limit_));
    }
    if (mate.sequences == 0 || line_precedes(line, mate.example)) mate.example = line;
    mate.sequences = checked_sum(mate.sequences, sequences);
  }

  CountTable& table_;
  std::size_t limit_;
  std::mutex mutex_;
  std::map<Key, MatedPosition> found_;
};

}  // namespace

std::vector<MatedPosition> find_mates(const Board& root, int depth, const Options& options,
                                      std::size_t limit) {
  check_depth(depth);
  Frontier frontier(root, options, false);
  if (depth > 1) frontier.approach(usual_split(root, depth, options.hash_bytes != 0));
  const int remaining = depth - frontier.plies();
  CountTable table = table_below(frontier, remaining, options);
  MateFinder finder(table, limit);
  const auto visit = [&](int, const KeyedBoard& position, const Route& route) {
    const Counts counts = count_subtree(position, remaining, Columns::kAll, table);
    if (counts.checkmates != 0) {
      std::vector<Move> line(route.line.begin(), route.line.end());
      finder.descend(position, remaining, route.sequences(), line);
    }
    return static_cast<double>((counts * route.sequences()).nodes);
  };
  frontier.walk({fmt::format("mates at {}", depth), "nodes", visit});
  return finder.take_sorted();
}

}  // namespace yomikiri::perft
