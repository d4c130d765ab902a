#include "perft/kernel/leaves.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "base/random.h"
#include "perft/plain.h"
#include "perft/plain_perft.h"
#include "shogi/moves/movegen.h"
#include "support/random_games.h"

namespace yomikiri::perft {
namespace {

// YOMIKIRI_SOAK=100 tries a hundred times as many positions.
int soak_factor() {
  const char* factor = std::getenv("YOMIKIRI_SOAK");
  return factor == nullptr ? 1 : std::atoi(factor);
}

std::vector<Board> varied_boards(std::uint64_t seed, int games, int scattered) {
  std::vector<Board> boards = test::random_game_boards(seed, games * soak_factor(), 200);
  for (const Board& board : test::scattered_boards(seed, scattered * soak_factor())) {
    boards.push_back(board);
  }
  return boards;
}

TEST(Leaves, OnePlyAgreesWithTheMailbox) {
  Counts seen;
  for (const Board& board : varied_boards(1, 3, 600)) {
    const Counts expected = plain_perft(test::Mailbox(board), 1);
    ASSERT_EQ(to_counts(count_one_ply(board, Columns::kAll)), expected) << to_sfen(board);
    ASSERT_EQ(to_counts(count_one_ply(board, Columns::kNodes)), Counts{expected.nodes})
        << to_sfen(board);
    seen += expected;
  }
  EXPECT_GT(seen.checkmates, 20U);
}

TEST(Leaves, TwoPliesAgreeWithTheMailboxInRandomGames) {
  const std::vector<Board> boards = test::random_game_boards(2, 2, 120);
  for (std::size_t index = 0; index < boards.size(); index += 11) {
    const Board& board = boards[index];
    ASSERT_EQ(to_counts(count_two_plies(board, Columns::kAll)),
              plain_perft(test::Mailbox(board), 2))
        << to_sfen(board);
  }
}

TEST(Leaves, OnePlyAgreesWithPlayingEveryMove) {
  for (const Board& board : varied_boards(3, 40, 10'000)) {
    ASSERT_EQ(to_counts(count_one_ply(board, Columns::kAll)),
              count_plainly(board, 1, Columns::kAll))
        << to_sfen(board);
  }
}

// Nearly every position here has mates, pawn-drop mates among them, that a drop may undo.
TEST(Leaves, TwoPliesAgreeWithPlayingEveryMoveAmongMates) {
  const Board root = parse_sfen("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1");
  Random random(5);
  for (int sample = 0; sample < 60 * soak_factor(); ++sample) {
    Board board = root;
    for (int ply = 0; ply < 3; ++ply) {
      if (const MoveList moves(board); !moves.empty())
        board.play(moves[random.below(moves.size())]);
    }
    const Counts expected = count_plainly(board, 2, Columns::kAll);
    ASSERT_EQ(to_counts(count_two_plies(board, Columns::kAll)), expected) << to_sfen(board);
    ASSERT_EQ(to_counts(count_two_plies(board, Columns::kNodes)).nodes, expected.nodes)
        << to_sfen(board);
  }
}

TEST(Leaves, TwoPliesAgreeWithCountingEachChild) {
  for (const Board& board : varied_boards(4, 40, 10'000)) {
    Tally expected;
    for (const Move move : MoveList(board)) {
      expected.add(count_one_ply(board.after(move), Columns::kAll));
    }
    ASSERT_EQ(to_counts(count_two_plies(board, Columns::kAll)), to_counts(expected))
        << to_sfen(board);
    ASSERT_EQ(to_counts(count_two_plies(board, Columns::kNodes)), to_counts({expected.nodes}))
        << to_sfen(board);
  }
}

}  // namespace
}  // namespace yomikiri::perft
