#include "perft/kernel/subtree.h"

#include "perft/kernel/leaves.h"
#include "shogi/moves/movegen.h"

namespace yomikiri::perft {
namespace {

using Poll = std::function<void()>;

Counts count_uncached(const Board& board, int depth, Columns columns, const Poll& poll) {
  if (depth == 1) return to_counts(count_one_ply(board, columns));
  if (depth == 2) return to_counts(count_two_plies(board, columns));
  if (depth == 3) {
    Tally tally;  // 593 moves cubed still fit.
    for (const Move move : MoveList(board)) tally.add(count_two_plies(board.after(move), columns));
    return to_counts(tally);
  }
  if (poll) poll();
  Counts counts;
  for (const Move move : MoveList(board)) {
    counts += count_uncached(board.after(move), depth - 1, columns, poll);
  }
  return counts;
}

Counts count_cached(const KeyedBoard& position, int depth, Columns columns, CountTable& table,
                    const Poll& poll) {
  if (depth > 3 && poll) poll();
  const MoveList moves(position.board);
  std::array<Key, kMaxMoves> keys;
  for (int index = 0; index < moves.size(); ++index) {
    keys[index] = CountTable::key_for(position.key_after(moves[index]), depth - 1);
    table.prefetch(keys[index]);
  }
  Counts counts;
  for (int index = 0; index < moves.size(); ++index) {
    if (const std::optional<Counts> known = table.find(keys[index])) {
      counts += *known;
      continue;
    }
    const Move move = moves[index];
    const Counts found =
        depth == 3 ? to_counts(count_two_plies(position.board.after(move), columns))
                   : count_cached(KeyedBoard(position, move), depth - 1, columns, table, poll);
    table.store(keys[index], found);
    counts += found;
  }
  return counts;
}

}  // namespace

Counts count_subtree(const KeyedBoard& root, int depth, Columns columns, CountTable& table,
                     const Poll& poll) {
  return table.enabled() && depth >= 3 ? count_cached(root, depth, columns, table, poll)
                                       : count_uncached(root.board, depth, columns, poll);
}

}  // namespace yomikiri::perft
