#include "match/results/ratings.h"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "match/simulated_pairs.h"

namespace yomikiri::match {
namespace {

TEST(Ratings, OfTwoEnginesAreHalfTheirMatchsElo) {
  const Pentanomial pairs = {100, 20, 400, 30, 250};
  const EloEstimate gap = estimate_elo(pairs);
  const auto ratings = rate_engines(2, std::vector<PairingScore>{{{0, 1}, pairs}});
  EXPECT_NEAR(ratings[0].elo, gap.elo / 2, 1e-4);
  EXPECT_NEAR(ratings[1].elo, -gap.elo / 2, 1e-4);
  EXPECT_NEAR(ratings[0].high - ratings[0].low, (gap.high - gap.low) / 2, 0.1);
}

TEST(Ratings, GiveEachEngineTheScoreThatItMade) {
  const std::vector<PairingScore> scores = {{{0, 1}, {1, 0, 3, 0, 9}},
                                            {{1, 2}, {0, 0, 1, 0, 900}},
                                            {{0, 3}, {5, 1, 0, 0, 1}},
                                            {{2, 3}, {4, 0, 0, 0, 0}}};
  const auto ratings = rate_engines(4, scores);
  std::array<double, 4> surplus{};
  for (const auto& [pairing, pairs] : scores) {
    const double expected = score_of_elo(ratings[pairing.first].elo - ratings[pairing.second].elo);
    for (int i = 0; i < 5; ++i) {
      surplus[pairing.first] += static_cast<double>(pairs[i]) * (i / 4.0 - expected);
      surplus[pairing.second] -= static_cast<double>(pairs[i]) * (i / 4.0 - expected);
    }
  }
  for (const double points : surplus) EXPECT_NEAR(points, 0, 1e-6);
  EXPECT_NEAR(ratings[0].elo + ratings[1].elo + ratings[2].elo + ratings[3].elo, 0, 1e-6);
}

TEST(Ratings, ASweepSpoilsNoOtherRating) {
  const auto ratings = rate_engines(
      5, std::vector<PairingScore>{
             {{0, 1}, {10, 0, 0, 0, 0}}, {{1, 2}, {0, 0, 10, 0, 0}}, {{0, 3}, {0, 0, 0, 0, 5}}});
  EXPECT_EQ(ratings[1].elo, 0);
  EXPECT_GT(ratings[1].high, 10);
  EXPECT_EQ(ratings[0].elo, -INFINITY);
  EXPECT_NEAR(ratings[0].high, estimate_elo({10, 0, 0, 0, 0}).high, 0.01);
  EXPECT_EQ(ratings[3].elo, -INFINITY);
  EXPECT_EQ(ratings[3].high, INFINITY);
  EXPECT_TRUE(std::isnan(ratings[4].elo));
}

struct Field {
  const char* name;
  std::vector<double> elos;
  bool is_gauntlet;
  int pairs;
  double draws = 0.05;
};

// How many of one tournament's intervals hold the truth, which is measured from the same zero.
int covered_in(const Field& field, Random& seeds) {
  const auto engines = static_cast<int>(field.elos.size());
  std::vector<PairingScore> scores;
  for (int first = 0; first < (field.is_gauntlet ? 1 : engines); ++first) {
    for (int second = first + 1; second < engines; ++second) {
      test::SimulatedPairs source(field.elos[first] - field.elos[second], seeds.next(), 0.2,
                                  field.draws);
      Pentanomial pairs{};
      for (int i = 0; i < field.pairs; ++i) ++pairs[source.next()];
      scores.push_back({{first, second}, pairs});
    }
  }
  const std::vector<EloEstimate> ratings = rate_engines(engines, scores);
  double sum = 0;
  double rated = 0;
  for (int i = 0; i < engines; ++i) {
    sum += std::isfinite(ratings[i].elo) ? field.elos[i] : 0;
    rated += std::isfinite(ratings[i].elo) ? 1 : 0;
  }
  int covered = 0;
  for (int i = 0; i < engines; ++i) {
    const double truth = field.elos[i] - sum / std::max(rated, 1.0);
    covered += ratings[i].low <= truth && truth <= ratings[i].high ? 1 : 0;
  }
  return covered;
}

TEST(Ratings, SimulatedIntervalsCoverTheTruth) {
  const char* wanted = std::getenv("YOMIKIRI_SIMULATED_INTERVALS");
  const long intervals = wanted != nullptr ? std::strtol(wanted, nullptr, 10) : 3000;
  const std::vector<Field> fields = {
      {"round robin of 3, level", {0, 0, 0}, false, 50},
      {"round robin of 4", {0, 50, 120, 200}, false, 50},
      {"round robin of 4, many draws", {0, 20, 40, 60}, false, 50, 0.4},
      {"round robin of 5, wide", {0, 200, 400, 600, 900}, false, 25},
      {"round robin of 3, short", {0, 60, 150}, false, 10},
      {"round robin of 10, short", {0, 30, 60, 90, 120, 150, 180, 210, 240, 270}, false, 3},
      {"gauntlet of 6", {0, -200, -80, 0, 50, 150}, true, 50},
      {"gauntlet of 5, short", {0, -100, -30, 40, 100}, true, 10}};
  Random seeds(1);
  for (const Field& field : fields) {
    long covered = 0;
    long made = 0;
    for (; made < intervals; made += std::ssize(field.elos)) covered += covered_in(field, seeds);
    const double share = 100.0 * static_cast<double>(covered) / static_cast<double>(made);
    std::printf("%s, %d pairs a pairing: %.1f%% of %ld covered\n", field.name, field.pairs, share,
                made);
    EXPECT_NEAR(share, 95, 2) << field.name;
  }
}

}  // namespace
}  // namespace yomikiri::match
