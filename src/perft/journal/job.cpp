#include "perft/journal/job.h"

#include <fmt/core.h>

#include "shogi/text/sfen.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {

Job Job::plan(const Board& root, int depth, const Options& options, std::optional<int> split_ply) {
  check_depth(depth);
  const bool merging = options.hash_bytes != 0;
  Job job{root, options.columns, {}};
  for (int row = 1; row <= depth; ++row) job.splits.push_back(usual_split(root, row, merging));
  if (!split_ply) return job;
  if (*split_ply < 1 || *split_ply >= depth) {
    throw InputError(
        fmt::format("the split must be at a ply from 1 to one less than the depth ({}), not {}",
                    depth, *split_ply));
  }
  job.splits.back() = split_at(root, *split_ply, merging);
  return job;
}

void Job::count(int of_depth, const Options& options, const UnitFilter& wanted,
                const UnitSource& source, const UnitSink& sink, SubtreeCounter count_below) const {
  if (split(of_depth).grouped && options.hash_bytes == 0) {
    throw InputError("this count was split for merged transpositions, so the hash must not be 0");
  }
  Options own = options;
  own.columns = columns;
  Frontier frontier(root, own, true);
  try {
    frontier.reach(split(of_depth), wanted);
  } catch (const RouteStore::Full& full) {
    throw InputError(
        fmt::format("{}; give a larger hash, or a checkpoint to put them on disk", full.what()));
  }
  count_units(frontier, of_depth, own, source, sink, std::move(count_below));
}

std::optional<std::string> difference(const Job& job, const Job& other) {
  if (other.root != job.root) return fmt::format("another position ({})", to_sfen(other.root));
  if (other.depth() != job.depth()) {
    return fmt::format("depth {}, not {}", other.depth(), job.depth());
  }
  if (other.columns == job.columns) return std::nullopt;
  return other.columns == Columns::kAll ? "five columns, not nodes only"
                                        : "nodes only, not five columns";
}

}  // namespace yomikiri::perft
