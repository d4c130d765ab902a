#include "yomikiri/mate.h"

#include <gtest/gtest.h>

namespace yomikiri {
namespace {

const MateOptions kFullHand{.fill_hand = true, .hash_mib = 1};

TEST(MateApi, DefendsAgainstASolversChecks) {
  const std::string problem = "4Sg3/7k1/9/6B2/9/9/9/9/9 b GS 1 moves ";
  const MateDefence best = defend_mate(Position(problem + "G*2c"), kFullHand);
  EXPECT_EQ(best.verdict, MateResult::Verdict::kMate);
  ASSERT_EQ(best.moves.size(), 2U);
  EXPECT_EQ(best.moves[1], "S*2b");
  const MateDefence mated = defend_mate(Position(problem + "G*2c 2b3a S*2b"), kFullHand);
  EXPECT_TRUE(mated.verdict == MateResult::Verdict::kMate && mated.moves.empty() && mated.settled);
  const MateDefence escape = defend_mate(Position(problem + "G*2a"), kFullHand);
  EXPECT_EQ(escape.verdict, MateResult::Verdict::kNoMate);
  EXPECT_EQ(escape.moves.size(), 1U);
  EXPECT_THROW(defend_mate(Position(), kFullHand), InputError);
}

TEST(MateApi, FindsThreatsAndBrinkmates) {
  const Position threat("4k4/9/9/4P4/9/9/9/9/9 b G 1 moves 5d5c");
  EXPECT_EQ(find_mate_threat(threat, kFullHand).moves, std::vector<std::string>{"G*5b"});
  const Position corner("8k/9/7P1/9/9/9/9/9/9 b S 1");
  const BrinkmateResult found = solve_brinkmate(corner, 1, {.hash_mib = 1});
  EXPECT_EQ(found.verdict, BrinkmateResult::Verdict::kBrinkmate);
  EXPECT_FALSE(found.threat.empty());
  EXPECT_THROW(solve_brinkmate(corner, 0), InputError);
}

TEST(MateApi, StudiesAProblemAndJudgesASolution) {
  const Position problem("7sk/9/6N2/5p1S1/9/9/9/9/9 b GS 1");
  MateOptions options = kFullHand;
  options.for_composer = true;
  options.nodes = 50'000;
  const MateResult result = solve_mate(problem, options);
  EXPECT_EQ(result.flaws, std::vector<std::string>{"cook"});
  EXPECT_FALSE(result.cooks.empty() || result.variations.empty());
  const std::vector<std::string> answer = result.composer_moves.value_or(result.moves);
  EXPECT_EQ(check_mate_solution(problem, answer, options).verdict,
            SolutionVerdict::Verdict::kRight);
  EXPECT_EQ(check_mate_solution(problem, {answer[0]}, options).fault, "unfinished");
  EXPECT_THROW(check_mate_solution(problem, {"gold"}, options), InputError);
}

}  // namespace
}  // namespace yomikiri
