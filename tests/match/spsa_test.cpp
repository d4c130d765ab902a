#include "match/spsa.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/random.h"
#include "match/mock_players.h"
#include "match/results/statistics.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

std::vector<TunedParameter> chosen(const std::vector<std::string>& requests) {
  return choose_parameters(requests,
                           {{"lmr_a", "spin", "20", 0, 200, {}},
                            {"lmr_b", "spin", "5", 0, 6, {}},
                            {"lmr_on", "check", "true", {}, {}, {}},
                            {"razor", "spin", "150", 0, 200, {}}},
                           {{"lmr_a", "30"}});
}

TEST(Spsa, LearnsNothingFromAPairWithAFault) {
  Spsa spsa(chosen({"lmr_a"}), 10, 0.1, 1);
  spsa.apply({0, 2, 1});
  EXPECT_EQ(spsa.parameters()[0].value, 30);
  spsa.apply({1, 2, 0});
  EXPECT_NE(spsa.parameters()[0].value, 30);
}

TEST(Spsa, ChoosesSpinOptions) {
  const std::vector<TunedParameter> parameters = chosen({"lmr_*", "lmr_b=2,1,4,1"});
  ASSERT_EQ(parameters.size(), 2U);
  EXPECT_EQ(parameters[0].value, 30);
  EXPECT_EQ(parameters[0].nudge, 10);
  EXPECT_EQ(parameters[1].value, 2);
  EXPECT_EQ(parameters[1].max, 4);
  EXPECT_TRUE(test::refuses([] { chosen({"lmr_on"}); }, "no such spin option"));
  EXPECT_TRUE(test::refuses([] { chosen({"razor=1,2"}); }, "START,MIN,MAX,NUDGE"));
  EXPECT_TRUE(test::refuses([] { chosen({"razor=1,0,201,1"}); }, "0 to 200"));
  EXPECT_TRUE(test::refuses([] { chosen({"razor=x,0,200,1"}); }, "holds its start"));
}

TEST(Spsa, FindsTheBestValuesOfASimulatedEngine) {
  constexpr int kPairs = 20'000;
  const auto elo_of = [](const Options& options) {
    return -(std::pow(std::stod(options[0].second) - 90, 2) +
             std::pow(std::stod(options[1].second) - 70, 2)) /
           100;
  };
  Spsa spsa(chosen({"lmr_a", "razor"}), kPairs, 0.004, 1);
  Random random(2);
  for (int pair = 0; pair < kPairs; ++pair) {
    const std::array<Options, 2> sides = spsa.sides(pair);
    const double chance = score_of_elo(elo_of(sides[0]) - elo_of(sides[1]));
    SpsaStep step{pair};
    for (int game = 0; game < 2; ++game) step.lead += random.fraction() < chance ? 1 : -1;
    spsa.apply(step);
  }
  EXPECT_NEAR(spsa.parameters()[0].value, 90, 12);
  EXPECT_NEAR(spsa.parameters()[1].value, 70, 12);
}

TEST(Spsa, TunesAnEngineAndResumesExactly) {
  const test::TempDir folder;
  SpsaPlan plan;
  // The side with the smaller margin resigns first.
  plan.engine = test::mock_spec(folder, "e",
                                "if [ $((plies * 4)) -ge $margin ]; then " + test::kResign +
                                    "; else " + test::kShuffleKings + "; fi");
  plan.requests = {"Margin"};
  plan.pairs = 6;
  plan.rate = 0.05;
  plan.journal = folder / "j";
  const double value = tune(plan, {}).parameters()[0].value;
  EXPECT_GT(value, 25);

  const std::string whole = test::text_of(folder / "j");
  write_file(folder / "j", whole.substr(0, whole.find("{\"pair\":3") + 5));
  int replayed = 0;
  EXPECT_EQ(tune(plan, [&](const Spsa&) { ++replayed; }).parameters()[0].value, value);
  EXPECT_EQ(replayed, 3);
  EXPECT_EQ(test::text_of(folder / "j"), whole);
  plan.pairs = 7;
  EXPECT_TRUE(test::refuses([&] { tune(plan, {}); }, "'pairs' is '6' there, not '7'"));
}

}  // namespace
}  // namespace yomikiri::match
