#include "match/results/statistics.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdio>

#include "match/simulated_pairs.h"
#include "support/errors.h"

namespace yomikiri::match {
namespace {

using test::SimulatedPairs;

TEST(Elo, MatchesTheBinomialIntervalWhenPairsAreOnlyWonOrLost) {
  const EloEstimate estimate = estimate_elo({25, 0, 0, 0, 75});
  EXPECT_NEAR(estimate.elo, 190.85, 0.01);
  for (const double bound : {estimate.low, estimate.high}) {
    const double score = score_of_elo(bound);
    EXPECT_NEAR(2 * (75 * std::log(0.75 / score) + 25 * std::log(0.25 / (1 - score))), 3.8415,
                1e-3);
  }
  EXPECT_LT(estimate.low, estimate.elo);
  EXPECT_GT(estimate.high, estimate.elo);
}

TEST(Elo, StaysHonestWithoutVariance) {
  const EloEstimate sweep = estimate_elo({0, 0, 0, 0, 10});
  EXPECT_EQ(sweep.high, INFINITY);
  EXPECT_NEAR(std::pow(score_of_elo(sweep.low), 10), std::exp(-3.841459 / 2), 1e-6);
  EXPECT_NEAR(estimate_elo({10, 0, 0, 0, 0}).high, -sweep.low, 1e-3);
  const EloEstimate level = estimate_elo({0, 0, 10, 0, 0});
  EXPECT_EQ(level.elo, 0);
  EXPECT_GT(level.high, 50);
  EXPECT_EQ(estimate_elo({}).low, -INFINITY);
}

TEST(Elo, SimulatedIntervalsCoverTheTruth) {
  constexpr int kRuns = 2000;
  for (const auto& [elo, length] : {std::pair{0.0, 200}, {100.0, 200}, {200.0, 25}}) {
    SimulatedPairs source(elo, 1);
    int covered = 0;
    for (int run = 0; run < kRuns; ++run) {
      Pentanomial pairs{};
      for (int i = 0; i < length; ++i) ++pairs[source.next()];
      const EloEstimate estimate = estimate_elo(pairs);
      covered += estimate.low <= elo && elo <= estimate.high ? 1 : 0;
    }
    std::printf("%g Elo, %d pairs: %d of %d covered\n", elo, length, covered, kRuns);
    EXPECT_NEAR(covered, 0.95 * kRuns, 0.015 * kRuns);
  }
}

TEST(Sprt, MatchesTheBinomialRatioWhenPairsAreOnlyWonOrLost) {
  const double score = score_of_elo(5);
  EXPECT_NEAR(Sprt{}.log_likelihood_ratio({400, 0, 0, 0, 500}),
              500 * std::log(2 * score) + 400 * std::log(2 * (1 - score)), 1e-5);
  EXPECT_EQ(Sprt{}.log_likelihood_ratio({}), 0);
  EXPECT_NEAR(Sprt{}.upper_bound(), 2.944, 1e-3);
}

TEST(Sprt, SimulatedErrorRatesAreAsStated) {
  constexpr int kRuns = 2000;
  const Sprt sprt{0, 40};
  for (const auto& [elo, wrong] : {std::pair{sprt.elo0, Sprt::kH1}, {sprt.elo1, Sprt::kH0}}) {
    SimulatedPairs source(elo, 2);
    int errors = 0;
    for (int run = 0; run < kRuns; ++run) {
      Pentanomial pairs{};
      Sprt::Verdict verdict = Sprt::kUndecided;
      while ((verdict = sprt.verdict(pairs)) == Sprt::kUndecided) ++pairs[source.next()];
      errors += verdict == wrong ? 1 : 0;
    }
    std::printf("true gain %g: %d of %d verdicts wrong\n", elo, errors, kRuns);
    EXPECT_NEAR(errors, 0.05 * kRuns, 0.015 * kRuns);
  }
}

TEST(Sprt, ReadsItsBounds) {
  EXPECT_EQ(parse_sprt("-3, 1.5").elo1, 1.5);
  EXPECT_EQ(parse_sprt("0,5,0.01,0.1").beta, 0.1);
  for (const char* text : {"", "5", "5,0", "0,5,0.1", "0,5,0,0.1", "0,nan", "0,inf"}) {
    EXPECT_TRUE(test::refuses([&] { parse_sprt(text); }, "ELO0,ELO1")) << text;
  }
}

}  // namespace
}  // namespace yomikiri::match
