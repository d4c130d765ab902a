#include "search/heuristics/improving.h"

#include <gtest/gtest.h>

#include <vector>

#include "search/frame.h"
#include "search/heuristics/pruning.h"
#include "search/heuristics/reductions.h"

namespace yomikiri::search {
namespace {

const Parameters kParameters;
constexpr int kCheck = kNoScore;

// The signal at each ply of a line from the root, given the static evaluations. Every move is
// `move`, which may be the null move.
std::vector<int> signals_along(const std::vector<int>& evaluations, bool dynamic = false,
                               Move move = Move::normal(square_at(6, 6), square_at(6, 5)),
                               PieceType captured = kNoType) {
  std::vector<Frame> frames(Frame::kLookBack + evaluations.size());
  std::vector<int> signals;
  for (const int evaluation : evaluations) {
    Frame& frame = frames[Frame::kLookBack + signals.size()];
    frame.static_eval = evaluation;
    frame.move = move;
    frame.captured = captured;
    signals.push_back(frame.improving = frame.improving_signal(kParameters, dynamic));
  }
  return signals;
}

TEST(Improving, ComparesWithTwoPliesAgoThenFour) {
  EXPECT_EQ(boolean_improving({10, 9, 99}), kImproving);
  EXPECT_EQ(boolean_improving({10, 10, 0}), 0);
  EXPECT_EQ(boolean_improving({10, kNoScore, 9}), kImproving);
  EXPECT_EQ(boolean_improving({10, kNoScore, 10}), 0);
  EXPECT_EQ(boolean_improving({-500, kNoScore, kNoScore}), kImproving);
  EXPECT_EQ(boolean_improving({kNoScore, -500, -500}), 0);
  EXPECT_EQ(boolean_improving({kNoScore, kNoScore, kNoScore}), 0);
}

TEST(Improving, HasNothingToCompareWithNearTheRoot) {
  EXPECT_EQ(signals_along({-50, -50, -60, -40}),
            (std::vector{kImproving, kImproving, 0, kImproving}));
  EXPECT_EQ(signals_along({kCheck, 0, -900, 0, -901}),
            (std::vector{0, kImproving, kImproving, 0, 0}));
}

TEST(Improving, FollowsTheWorkedLineOfTheManual) {
  const std::vector<int> signals = signals_along({40, 0, 20, 0, kCheck, 0, -70, 0, -60}, true);
  const std::vector expected = {1.0, 0.45, 0.0, 0.19, 0.54};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_NEAR(signals[2 * i] / double{kImproving}, expected[i], 0.005);
  }
}

TEST(Improving, LooksPastOneCheckButNotTwo) {
  for (const bool dynamic : {false, true}) {
    EXPECT_LT(signals_along({0, 0, kCheck, 0, -900}, dynamic).back(), kNeutral);
    EXPECT_GT(signals_along({0, 0, kCheck, 0, 900}, dynamic).back(), kNeutral);
    EXPECT_EQ(signals_along({0, 0, kCheck, 0, kCheck, 0, -900}, dynamic).back(), kImproving);
    EXPECT_EQ(signals_along({0, 0, 900, 0, kCheck}, dynamic).back(), 0);
  }
}

TEST(Improving, CountsANullMoveAsAPly) {
  const std::vector line = {30, -10, 20, 0, 25};
  EXPECT_EQ(signals_along(line, false, Move{}),
            (std::vector{kImproving, kImproving, 0, kImproving, kImproving}));
  EXPECT_EQ(signals_along(line, true, Move{}), signals_along(line, true));
}

TEST(Improving, TheDynamicFormIsBoundedAndRemembers) {
  const auto signal = [&](int change, int earlier) {
    return voted_signal(kParameters, change, earlier);
  };
  EXPECT_EQ(signal(0, kNeutral), kNeutral);
  EXPECT_GT(signal(20, kNeutral), signal(10, kNeutral));
  EXPECT_GT(signal(10, kImproving), signal(10, 0));
  EXPECT_LE(signal(4 * kMaxStaticScore, kImproving), kImproving);
  EXPECT_GE(signal(-4 * kMaxStaticScore, 0), 0);
  EXPECT_LT(voted_signal(kParameters, 9000, 0), kImproving - 1);
}

TEST(Improving, WeighsAChangeByTheMovesThatMadeIt) {
  EXPECT_EQ(trusted_change(kParameters, {256, 0, 0}, {}), 256);
  EXPECT_EQ(trusted_change(kParameters, {256, 0, 0}, {true, true}),
            kParameters.improving_after_capture);
  EXPECT_EQ(trusted_change(kParameters, {256, 0, 0}, {false, true}),
            kParameters.improving_after_drop);
  const Move drop = Move::drop(kGold, square_at(4, 4));
  EXPECT_EQ(signals_along({0, 0, -40}, true, drop).back(),
            dynamic_improving(kParameters, {-40, 0, kNoScore}, {false, true}, kImproving));
  EXPECT_EQ(signals_along({0, 0, -40}, true, Move{}, kPawn).back(),
            dynamic_improving(kParameters, {-40, 0, kNoScore}, {true, false}, kImproving));
}

TEST(Improving, SparesMovesButTrustsAFailHigh) {
  EXPECT_LT(late_move_reduction(kParameters, 8, 10, kImproving, 0),
            late_move_reduction(kParameters, 8, 10, 0, 0));
  EXPECT_GT(move_count_limit(kParameters, 4, kImproving), move_count_limit(kParameters, 4, 0));
  EXPECT_LT(reverse_futility_margin(kParameters, {4, kImproving}),
            reverse_futility_margin(kParameters, {4, 0}));
  EXPECT_LT(null_move_margin(kParameters, 4, kImproving), null_move_margin(kParameters, 4, 0));
}

TEST(Improving, AUseThatIsSwitchedOffReadsItsMean) {
  const auto read_by_uses = [](const ImprovingSettings& settings) {
    const ImprovingUses uses(kParameters, settings);
    return std::vector{uses.lmr(7), uses.rfp(7), uses.nmp(7), uses.lmp(7)};
  };
  const int lmr = kParameters.improving_mean_lmr;
  const int rfp = kParameters.improving_mean_rfp;
  const int nmp = kParameters.improving_mean_nmp;
  const int lmp = kParameters.improving_mean_lmp;
  EXPECT_EQ(read_by_uses({}), (std::vector{7, 7, 7, 7}));
  EXPECT_EQ(read_by_uses({.lmr = false}), (std::vector{lmr, 7, 7, 7}));
  EXPECT_EQ(read_by_uses({.rfp = false}), (std::vector{7, rfp, 7, 7}));
  EXPECT_EQ(read_by_uses({.nmp = false}), (std::vector{7, 7, nmp, 7}));
  EXPECT_EQ(read_by_uses({.lmp = false}), (std::vector{7, 7, 7, lmp}));
  EXPECT_EQ(read_by_uses({.mode = ImprovingMode::kOff}), (std::vector{lmr, rfp, nmp, lmp}));
}

TEST(Improving, ReversingMirrorsTheTwoFailHighUsesInTheirMeans) {
  const ImprovingUses uses(kParameters, {.mode = ImprovingMode::kBoolean, .reversed = true});
  EXPECT_EQ(uses.rfp(kParameters.improving_mean_rfp + 9), kParameters.improving_mean_rfp - 9);
  EXPECT_EQ(uses.nmp(kParameters.improving_mean_nmp - 9), kParameters.improving_mean_nmp + 9);
  EXPECT_EQ(uses.lmr(7), 7);
  EXPECT_EQ(uses.lmp(7), 7);
}

}  // namespace
}  // namespace yomikiri::search
