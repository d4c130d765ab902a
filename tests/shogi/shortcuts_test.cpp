// What is known of a move before it is played, against playing it.
#include <gtest/gtest.h>

#include "shogi/moves/checks.h"
#include "shogi/moves/mate_in_one.h"
#include "shogi/moves/movegen.h"
#include "shogi/zobrist.h"
#include "support/random_games.h"

namespace yomikiri::test {
namespace {

TEST(Shortcuts, KeysAndChecksMatchThePlayedMove) {
  for (const Board& board : scattered_boards(21, 400)) {
    const Checks checks(board);
    for (const Move move : MoveList(board)) {
      const Board after = board.after(move);
      ASSERT_EQ(checks.gives_check(board, move), in_check(after)) << to_sfen(board);
      ASSERT_EQ(kZobrist.key(board) + kZobrist.change(board, move), kZobrist.key(after));
    }
  }
}

TEST(Shortcuts, AMateInOneIsAMate) {
  int found = 0;
  for (const Board& board : scattered_boards(22, 5000)) {
    const Move move = in_check(board) ? Move{} : find_mate_in_one(board);
    if (!move) continue;
    ++found;
    ASSERT_TRUE(MoveList(board).contains(move)) << to_sfen(board);
    ASSERT_TRUE(in_check(board.after(move)) && MoveList(board.after(move)).empty())
        << to_sfen(board);
  }
  EXPECT_GT(found, 50);
}

}  // namespace
}  // namespace yomikiri::test
