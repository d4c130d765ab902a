#include "search/heuristics/odds.h"

#include <gtest/gtest.h>

#include <cmath>

#include "search/heuristics/selectivity.h"

namespace yomikiri::search {
namespace {

const Parameters kTable;

TEST(Odds, RestOnTrueLogarithms) {
  for (int n = 1; n <= kMaxMoves; ++n) EXPECT_NEAR(kLogarithms[n], kUnit * std::log(n), 1.1);
}

TEST(Volatility, SettlesOnTheSizeOfTheChanges) {
  Volatility volatility;
  EXPECT_EQ(volatility.times(kTable, 100), kTable.volatility_floor);
  for (int i = 0; i < 20 * kTable.volatility_memory; ++i) {
    volatility.note(kTable, i % 2 == 0 ? 700 : -700);
  }
  EXPECT_NEAR(volatility.times(kTable, 100), 700 + kTable.volatility_floor, 2);
}

TEST(Volatility, IsNotCarriedOffByOneJump) {
  Volatility volatility(200);
  volatility.note(kTable, 2 * kMaxStaticScore);
  EXPECT_LT(volatility.times(kTable, 100), 210 + kTable.volatility_floor);
}

TEST(Volatility, MakesLeadsAlikeOnAnyScale) {
  const Volatility small(100 - kTable.volatility_floor);
  const Volatility large(1000 - kTable.volatility_floor);
  for (const int lead : {-3000, -40, 0, 7, 250}) {
    EXPECT_EQ(small.squeezed(kTable, lead), large.squeezed(kTable, 10 * lead));
    EXPECT_EQ(small.relative(kTable, lead), large.relative(kTable, 10 * lead));
  }
  EXPECT_LT(small.squeezed(kTable, 3 * kInfinite), kUnit);
  EXPECT_GT(small.squeezed(kTable, -3 * kInfinite), -kUnit);
}

TEST(Odds, OfAMoveRiseWithItsLeadAndRecordAndFallWithItsNumber) {
  for (const auto odds : {quiet_odds, capture_odds}) {
    EXPECT_GT(odds(kTable, {.lead = kUnit / 2}, 0), odds(kTable, {}, 0));
    EXPECT_LT(odds(kTable, {.move_number = 9}, 0), odds(kTable, {}, 0));
    EXPECT_NEAR(odds(kTable, {}, 100 * kUnit), odds(kTable, {}, 0) + 100, 1);
  }
  EXPECT_LT(merit(kTable, QuietTraits{.prior = -kUnit}), 0);
  EXPECT_GT(merit(kTable, QuietTraits{.reply = kUnit}), 0);
  EXPECT_GT(merit(kTable, CaptureTraits{.history = kUnit}), 0);
}

TEST(Odds, OfANodeFollowItsLeadAndTheTable) {
  EXPECT_GT(node_odds(kTable, {.lead = kUnit / 2}), node_odds(kTable, {}));
  EXPECT_LT(node_odds(kTable, {.table_verdict = -1}), node_odds(kTable, {}));
}

TEST(Selectivity, AsksMoreOfAShortcutAtDepth) {
  EXPECT_GT(reverse_futility_odds(kTable, 9, 0), reverse_futility_odds(kTable, 1, 0));
  EXPECT_LT(lowest_odds(kTable, 9, NodeType::kAll), lowest_odds(kTable, 1, NodeType::kAll));
  EXPECT_GT(move_count_limit(kTable, 9, 0), move_count_limit(kTable, 1, 0));
  for (int depth = 1; depth <= kMaxDepth; ++depth) EXPECT_LT(null_move_depth(kTable, depth), depth);
}

TEST(Selectivity, ReducesTheUnlikelyAndNeverExtends) {
  const auto reduction = [](int odds) {
    return late_move_reduction(kTable, {12, NodeType::kAll, 5, odds}, 0);
  };
  EXPECT_GT(reduction(-700), reduction(-200));
  EXPECT_EQ(reduction(2000), 0);
}

}  // namespace
}  // namespace yomikiri::search
