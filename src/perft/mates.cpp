#include "perft/mates.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>

#include "base/error.h"
#include "perft/plan.h"
#include "perft/subtree.h"
#include "shogi/movegen.h"

namespace yomikiri::perft {
namespace {

bool line_precedes(const std::vector<Move>& a, const std::vector<Move>& b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                      [](Move x, Move y) { return x.bits() < y.bits(); });
}

class MateFinder {
 public:
  MateFinder(CountTable& table, std::size_t limit) : table_(table), limit_(limit) {}

  // Follows only the moves below which the counter has seen a mate.
  void descend(const KeyedBoard& position, int depth, std::uint64_t sequences,
               std::vector<Move>& line) {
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
  void add(Key key, std::uint64_t sequences, const std::vector<Move>& line) {
    const std::lock_guard lock(mutex_);
    MatedPosition& mate = found_[key];
    if (found_.size() > limit_) {
      throw InputError(fmt::format(
          "there are more than {} mated positions, too many to list; choose a smaller depth",
          limit_));
    }
    if (mate.sequences == 0 || line_precedes(line, mate.example)) mate.example = line;
    mate.sequences += sequences;
  }

  CountTable& table_;
  std::size_t limit_;
  std::mutex mutex_;
  std::map<Key, MatedPosition> found_;
};

}  // namespace

std::vector<MatedPosition> find_mates(const Board& root, int depth, const Options& options,
                                      std::size_t limit) {
  Plan plan(root, depth, options);
  MateFinder finder(plan.table, limit);
  const auto work = [&](int, std::size_t unit, const KeyedBoard& position) {
    const std::uint64_t sequences = plan.frontier.sequences(unit);
    const Counts counts = count_subtree(position, plan.remaining, Columns::kAll, plan.table);
    if (counts.checkmates != 0) {
      std::vector<Move> line = plan.frontier.line_to(unit);
      finder.descend(position, plan.remaining, sequences, line);
    }
    return static_cast<double>((counts * sequences).nodes);
  };
  const std::string stage = fmt::format("mates at {}", depth);
  for_each_unit(plan.frontier, options.threads, work, {stage, "nodes"}, options.progress);
  return finder.take_sorted();
}

}  // namespace yomikiri::perft
