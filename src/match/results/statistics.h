// Elo and SPRT from pairs of games. Both rest on one likelihood: that of the best-fitting
// distribution of the five pair scores among those with a given mean. Elo is logistic.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace yomikiri::match {

// How many pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points.
using Pentanomial = std::array<std::int64_t, 5>;

std::int64_t pair_count(const Pentanomial& pairs);

double score_of_elo(double elo);
double elo_of_score(double score);  // Infinite at 0 and 1

struct EloEstimate {
  double elo = 0;
  double low = 0;  // The 95% interval
  double high = 0;
};

// The interval inverts a likelihood-ratio test, so it is of use even after a clean sweep.
EloEstimate estimate_elo(const Pentanomial& pairs);

// A sequential test of "the gain is elo0" (H0) against "the gain is elo1" (H1).
struct Sprt {
  enum Verdict : std::uint8_t { kUndecided, kH0, kH1 };

  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;  // The chance of accepting H1 when H0 holds
  double beta = 0.05;   // The reverse

  double lower_bound() const;
  double upper_bound() const;
  double log_likelihood_ratio(const Pentanomial& pairs) const;
  Verdict verdict(const Pentanomial& pairs) const;
};

// Reads "ELO0,ELO1[,ALPHA,BETA]". Throws InputError.
Sprt parse_sprt(std::string_view text);

}  // namespace yomikiri::match
