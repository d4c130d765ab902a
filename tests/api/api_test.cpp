#include <gtest/gtest.h>

#include "support/errors.h"
#include "yomikiri/mate.h"
#include "yomikiri/perft.h"
#include "yomikiri/records.h"
#include "yomikiri/search.h"

namespace yomikiri::test {
namespace {

constexpr std::string_view kGoldMates = "4k4/9/4P4/9/9/9/9/9/4K4 b G 1";

TEST(Library, PlaysCopiesAndTakesBack) {
  Position position(kGoldMates);
  const Position before = position;
  EXPECT_TRUE(refuses([&] { position.play("S*5b"); }, "S*5b"));
  position.play("G*5b");
  EXPECT_TRUE(position.in_check() && !position.black_to_move() && position.legal_moves().empty());
  EXPECT_EQ(position.outcome(), Position::Outcome::kBlackWins);
  EXPECT_EQ(position.moves(), std::vector<std::string>{"G*5b"});
  EXPECT_EQ(before.outcome(), Position::Outcome::kOngoing);
  EXPECT_TRUE(position.undo());
  EXPECT_FALSE(position.undo());
  EXPECT_EQ(position.sfen(), kGoldMates);
}

// Runs before main(), and before the library's own globals unless they ask to come first.
const std::uint64_t kEarlyCount = []() noexcept {
  return count_sequences(Position(kGoldMates), 3, {.hash_mib = 0}).nodes;
}();

TEST(Library, CountsDuringStaticInitialisation) {
  EXPECT_EQ(kEarlyCount, count_sequences(Position(kGoldMates), 3, {.hash_mib = 0}).nodes);
}

TEST(Library, Counts) {
  const PerftCounts counts = count_sequences(Position(), 3, {.hash_mib = 1});
  EXPECT_EQ((std::vector{counts.nodes, counts.captures, counts.promotions, counts.checks,
                         counts.checkmates}),
            (std::vector<std::uint64_t>{25470, 59, 30, 48, 0}));
  EXPECT_TRUE(refuses([] { count_sequences(Position(), 0); }, "depth"));
}

TEST(Library, ReadsAndConvertsRecords) {
  const std::string csa = "N+Sente\nN-Gote\nPI\n+\n+7776FU\n%TORYO\n";
  const GameRecord game = read_games(convert_record(csa, "kif")).at(0);
  EXPECT_EQ(game.black + game.white, "SenteGote");
  EXPECT_EQ(game.position.usi(), "position startpos moves 7g7f");
  EXPECT_EQ(game.outcome, Position::Outcome::kBlackWins);
  EXPECT_TRUE(refuses([&] { convert_record(csa, "pgn"); }, "no record format"));
  EXPECT_TRUE(refuses([&] { convert_record(csa + "/\n" + csa, "kif"); }, "holds one game"));
}

TEST(Library, SearchesAndSolves) {
  const Position position(kGoldMates);
  const SearchResult result = Searcher({.lines = 2}).search(position, {.depth = 3});
  EXPECT_EQ(result.best_move, "G*5b");
  EXPECT_EQ(result.lines.size(), 2U);
  EXPECT_EQ(result.lines.at(0).mate_plies, 1);
  EXPECT_TRUE(refuses([] { Searcher({.network = "absent.net"}); }, "absent.net"));
  EXPECT_EQ(solve_mate(position, {.hash_mib = 1}).moves, std::vector<std::string>{"G*5b"});
  EXPECT_EQ(solve_mate(Position(), {.hash_mib = 1}).verdict, MateResult::Verdict::kNoMate);
}

}  // namespace
}  // namespace yomikiri::test
