#include "perft/plan.h"

#include <algorithm>
#include <cmath>

namespace yomikiri::perft {
namespace {

// What may be spent beyond Options::hash_bytes on having enough units for the threads.
constexpr std::size_t kSplittingBytes = 32 * kMebibyte;
constexpr std::size_t kUnitsPerThread = 512;

// Merging runs on one thread, so the last and widest ply above the two that are counted at once is
// left to the table.
constexpr int kUnmergedPlies = 3;

Frontier::Merging merging_for(const Options& options, bool by_first_move) {
  if (options.hash_bytes == 0) return Frontier::Merging::kNone;
  return by_first_move ? Frontier::Merging::kUnderEachFirstMove : Frontier::Merging::kAll;
}

}  // namespace

Plan::Plan(const Board& root, int depth, const Options& options, bool by_first_move)
    : frontier(root, merging_for(options, by_first_move)) {
  check_depth(depth);
  const std::size_t frontier_bytes = std::max(options.hash_bytes / 2, kSplittingBytes);
  if (by_first_move) frontier.extend(frontier_bytes);
  const auto wants_more = [&] {
    const int below = depth - frontier.plies();
    if (frontier.size() >= kUnitsPerThread * options.threads) {
      return options.hash_bytes != 0 && below > kUnmergedPlies;
    }
    return below > kUnmergedPlies || (below > 2 && options.hash_bytes == 0);
  };
  while (wants_more() && frontier.extend(frontier_bytes, options.progress)) {
  }
  remaining = depth - frontier.plies();
  if (remaining < 3 || options.hash_bytes == 0) return;

  // Fresh pages cost time, so take no more than the positions to be stored can fill. About half
  // of them are transpositions.
  const double entries =
      static_cast<double>(frontier.size()) * std::pow(frontier.mean_moves(), remaining - 2) / 2;
  const std::size_t room = options.hash_bytes - std::min(options.hash_bytes / 2, frontier.bytes());
  table = CountTable(static_cast<std::size_t>(
      std::min(entries * CountTable::kEntryBytes, static_cast<double>(room))));
}

}  // namespace yomikiri::perft
