#include <gtest/gtest.h>

#include <cmath>

#include "search/heuristics/reductions.h"
#include "search/heuristics/see.h"
#include "search/repetition.h"
#include "search/table.h"
#include "search/time_plan.h"
#include "shogi/text/names.h"
#include "shogi/zobrist.h"

namespace yomikiri::search {
namespace {

TEST(Reductions, RestOnTrueLogarithms) {
  for (int n = 1; n <= kMaxMoves; ++n) EXPECT_NEAR(kLogarithms[n], 64 * std::log(n), 1.1);
}

TEST(Exchange, CountsRecapturesAndPiecesBehind) {
  const auto worth_exactly = [](const char* sfen, const char* text, int value) {
    const Move move = parse_usi_move(text).value_or(Move{});
    return see_ge(parse_sfen(sfen), move, value) && !see_ge(parse_sfen(sfen), move, value + 1);
  };
  const int pawn = kCaptureValues[kPawn];
  EXPECT_TRUE(worth_exactly("k8/9/9/4p4/9/4R4/9/9/K8 b - 1", "5f5d", pawn));
  EXPECT_TRUE(
      worth_exactly("k8/9/4g4/4p4/9/4R4/9/9/K8 b - 1", "5f5d", pawn - kCaptureValues[kRook]));
  EXPECT_TRUE(worth_exactly("k8/9/4g4/4p4/9/4L4/4L4/9/K8 b - 1", "5f5d", pawn));
  EXPECT_TRUE(worth_exactly("k8/9/4g4/9/9/9/9/9/K8 b S 1", "S*5d", -kCaptureValues[kSilver]));
}

Repetition repetition_after(const char* sfen, const char* moves) {
  Game game = parse_game(sfen);
  RepetitionStack stack;
  stack.reset(game);
  game.play_usi(moves);
  for (int ply = 1; ply <= game.plies(); ++ply) {
    const Board& board = game.board_at(ply);
    stack.record(ply, kZobrist.board_key(board), board.hand(board.side()), in_check(board));
  }
  return stack.find(game.plies());
}

TEST(Repetition, KnowsDrawsPerpetualCheckAndGivenPieces) {
  EXPECT_EQ(repetition_after("startpos", "2h3h 8b7b 3h2h"), Repetition::kNone);
  EXPECT_EQ(repetition_after("startpos", "2h3h 8b7b 3h2h 7b8b"), Repetition::kDraw);
  EXPECT_EQ(repetition_after("8k/9/9/9/9/9/9/9/K6R1 b - 1", "2i1i 1a2a 1i2i 2a1a"),
            Repetition::kLost);
  EXPECT_EQ(
      repetition_after("8k/9/9/9/9/9/9/9/K8 b 2P 1", "P*2b 1a2b 9i9h 2b2a 9h8h 2a1b 8h9i 1b1a"),
      Repetition::kLost);
}

TEST(Table, GivesAMateItsDistanceFromTheNewRoot) {
  Table table;
  table.resize(1, 1);
  TableEntry entry;
  constexpr std::uint64_t kKey = 0x123456789ABCDEF;
  table.store(table.probe(kKey, 4, entry), kKey, 4, {Move{}, mate_in(9), 12, 6, Bound::kLower});
  ASSERT_TRUE(table.probe(kKey, 2, entry).hit);
  EXPECT_EQ(entry.score, mate_in(7));
  EXPECT_EQ(entry.eval, 12);
  EXPECT_FALSE(table.probe(kKey + 1, 2, entry).hit);
}

TEST(TimePlan, NeverPlansPastTheClock) {
  for (const std::int64_t main : {-1500, 0, 5, 300, 600'000}) {
    for (const std::int64_t extra : {0, 10, 2000}) {
      for (const Clock& clock :
           {Clock{{main, main}, {extra, extra}, 0}, Clock{{main, main}, {}, extra}}) {
        const TimePlan plan = plan_time(clock, kBlack, 40, {});
        EXPECT_LE(plan.usual, plan.most);
        EXPECT_TRUE(plan.most == 0 || plan.most < static_cast<double>(main + extra))
            << main << ' ' << extra;
      }
    }
  }
}

TEST(TimePlan, SpendsMoreOnAnUnstableMove) {
  EXPECT_GT(time_factor({2, 0}), time_factor({0, 0}));
  EXPECT_GT(time_factor({0, 100}), time_factor({0, 0}));
  EXPECT_GT(time_factor({0, 0, 0.3}), time_factor({0, 0, 0.9}));
}

}  // namespace
}  // namespace yomikiri::search
