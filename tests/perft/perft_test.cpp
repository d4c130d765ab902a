#include "perft/perft.h"

#include <gtest/gtest.h>

#include "base/io/files.h"
#include "perft/frontier/frontier.h"
#include "perft/mates.h"
#include "perft/plain_perft.h"
#include "perft/suite.h"
#include "perft/unique.h"
#include "shogi/moves/movegen.h"
#include "support/errors.h"
#include "support/files.h"
#include "support/random_games.h"

namespace yomikiri::perft {
namespace {

const Options kEveryMode[] = {{Columns::kAll, 1, 0},
                              {Columns::kAll, 3, 0},
                              {Columns::kAll, 1, kMebibyte},
                              {Columns::kAll, 3, 64 * kMebibyte},
                              {Columns::kNodes, 2, 64 * kMebibyte}};

void check_shared_table(const std::string& name) {
  constexpr Count kQuickNodes = 1'000'000;  // The --suite flag checks the rest.
  int checked = 0;
  for (const SuiteRow& row :
       parse_suite(read_file(test::shared_data(name), kMaxSuiteBytes), name)) {
    if (row.expected.nodes > kQuickNodes) continue;
    ++checked;
    for (const Options& options : kEveryMode) {
      EXPECT_EQ(count(row.board, row.depth, options),
                options.columns == Columns::kAll ? row.expected : Counts{row.expected.nodes})
          << row.name << " at depth " << row.depth;
    }
  }
  EXPECT_GT(checked, 5);
}

TEST(Perft, GivesThePublishedRows) {
  REQUIRE_SHARED_DATA("perft/published.tsv");
  check_shared_table("perft/published.tsv");
}

TEST(Perft, GivesTheReferenceRows) {
  REQUIRE_SHARED_DATA("perft/reference.tsv");
  check_shared_table("perft/reference.tsv");
}

TEST(Perft, EveryModeAgreesWithTheMailboxUnderEveryFirstMove) {
  const Board board = parse_sfen("7sk/9/7PP/9/9/9/9/p8/K8 b - 1");
  for (const int depth : {2, 5}) {
    for (const Branch& branch : divide(board, depth, {})) {
      EXPECT_EQ(branch.counts, plain_perft(test::Mailbox(board.after(branch.move)), depth - 1));
    }
    for (const Options& options : kEveryMode) {
      EXPECT_EQ(count(board, depth, options).nodes, total_of(divide(board, depth, options)).nodes);
      EXPECT_EQ(count(board, depth, options).nodes, count(board, depth, {}).nodes);
    }
  }
}

TEST(Perft, AMatedRootHasNoSequences) {
  const Board mated = parse_sfen("4k4/4G4/4P4/9/9/9/9/9/4K4 w - 1");
  for (const int depth : {1, 2, 6}) {
    EXPECT_EQ(count(mated, depth, {}), Counts{});
    EXPECT_EQ(count_unique(mated, depth, {}), 0U);
    EXPECT_TRUE(find_mates(mated, depth, {}).empty());
  }
}

TEST(Perft, TotalsPassSixtyFourBitsOrSayThatTheyOverflow) {
  const Counts large{Count{1} << 100};
  EXPECT_EQ(to_string((large * 3).nodes), "3802951800684688204490109616128");
  EXPECT_THROW(large * (Count{1} << 28), std::overflow_error);
  EXPECT_THROW(Counts{~Count{0}} += Counts{1}, std::overflow_error);
  EXPECT_GT(count(parse_sfen("9/9/4k4/9/9/9/4K4/9/9 b - 1"), 25, {}).nodes, Count{1} << 64);
  EXPECT_TRUE(test::refuses([] { count(Game().board(), kMaxDepth + 1, {}); }, "depth"));
}

TEST(Perft, CountsDistinctPositionsInSeveralPassesIfNeedBe) {
  const Board start = Game().board();
  EXPECT_EQ(count_unique(start, 1, {}), 30U);
  EXPECT_EQ(count_unique(start, 3, {}), 13'560U);
  EXPECT_EQ(count_unique(start, 4, {Columns::kAll, 2, kMebibyte}), 203'803U);
}

TEST(Perft, RefusesToListTooManyMates) {
  const Board board = parse_game("4k4/9/4P4/9/9/9/9/9/4K4 b G 1").board();
  EXPECT_EQ(find_mates(board, 1, {}, 1).size(), 1U);
  EXPECT_THROW(find_mates(board, 1, {}, 0), InputError);
}

TEST(Perft, ListsEachMatedPositionWithALineToIt) {
  const Board board = parse_game("startpos moves 7g7f 6a7b").board();
  Count sequences = 0;
  for (const MatedPosition& mate : find_mates(board, 5, {Columns::kAll, 2})) {
    Board end = board;
    for (const Move move : mate.example) {
      ASSERT_TRUE(is_legal(end, move));
      end.play(move);
    }
    EXPECT_TRUE(in_check(end) && MoveList(end).empty());
    sequences += mate.sequences;
  }
  EXPECT_GT(sequences, Count{0});
  EXPECT_EQ(sequences, count(board, 5, {}).checkmates);
}

TEST(Frontier, HoldsTheSameSequencesOnDiskAsInMemory) {
  const test::TempDir folder;
  Options options{Columns::kAll, 1, kMebibyte};
  options.spill_folder = folder.path();
  Frontier frontier(Game().board(), options, true);
  frontier.reach(split_at(frontier.root(), 4, true));
  Count sequences = 0;
  int positions = 0;
  frontier.walk({"", "", [&](int, const KeyedBoard&, const Route& route) {
                   sequences += route.sequences();
                   return ++positions;
                 }});
  EXPECT_EQ(sequences, Count{719'731});
  EXPECT_EQ(positions, 203'803);
}

TEST(Split, KnowsAChildsGroupWithoutPlayingTheMove) {
  for (const Board& board : test::scattered_boards(5, 100)) {
    for (const Move move : MoveList(board)) {
      for (const bool grouped : {false, true}) {
        const Split split{1, 1, grouped};
        ASSERT_EQ(split.group_after(board, move), split.group_of(board.after(move)));
      }
    }
  }
}

}  // namespace
}  // namespace yomikiri::perft
