#include "perft/leaves.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "perft/plain_perft.h"
#include "shogi/movegen.h"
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

Counts play_every_move(const Board& board) {
  Counts counts;
  for (const Move move : MoveList(board)) {
    const Board next = board.after(move);
    counts += {1, board.at(move.to()) != kNoPiece, move.is_promotion(), in_check(next),
               in_check(next) && MoveList(next).empty()};
  }
  return counts;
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
    ASSERT_EQ(to_counts(count_one_ply(board, Columns::kAll)), play_every_move(board))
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
