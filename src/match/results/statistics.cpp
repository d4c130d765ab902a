#include "match/results/statistics.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

// The last point on the way from `inside` to `outside` at which `holds` is true.
template <typename Predicate>
double bisect(double inside, double outside, Predicate holds) {
  for (int step = 0; step < 32; ++step) {
    const double middle = (inside + outside) / 2;
    (holds(middle) ? inside : outside) = middle;
  }
  return inside;
}

// How much log-likelihood is given up by forcing the mean score to be `mean`. The best fit divides
// the frequency of each score s by 1 + tilt (s - mean), for the tilt that maximises the sum below.
double likelihood_deficit(const Pentanomial& pairs, double mean) {
  const auto sum_over_pairs = [&](auto term) {
    double sum = 0;
    for (int i = 0; i < 5; ++i) {
      if (pairs[i] > 0) sum += static_cast<double>(pairs[i]) * term(i / 4.0 - mean);
    }
    return sum;
  };
  const auto slope = [&](double tilt) {
    return sum_over_pairs([tilt](double gap) { return gap / (1 + tilt * gap); });
  };
  const double direction = slope(0) > 0 ? 1 : -1;
  const double farthest = direction > 0 ? 1 / mean : -1 / (1 - mean);
  const double best = bisect(0, farthest, [&](double tilt) { return slope(tilt) * direction > 0; });
  return sum_over_pairs([best](double gap) { return std::log1p(best * gap); });
}

}  // namespace

std::int64_t pair_count(const Pentanomial& pairs) {
  return std::accumulate(pairs.begin(), pairs.end(), std::int64_t{0});
}

double score_of_elo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

double elo_of_score(double score) { return 400 * (std::log10(score) - std::log10(1 - score)); }

EloEstimate estimate_elo(const Pentanomial& pairs) {
  if (pair_count(pairs) == 0) return {0, elo_of_score(0), elo_of_score(1)};
  const std::int64_t half_points = pairs[1] + 2 * pairs[2] + 3 * pairs[3] + 4 * pairs[4];
  const double score =
      static_cast<double>(half_points) / static_cast<double>(4 * pair_count(pairs));
  const auto bound_toward = [&](double end) {
    constexpr double kChiSquare95 = 3.841459;
    const auto is_plausible = [&](double mean) {
      return 2 * likelihood_deficit(pairs, mean) <= kChiSquare95;
    };
    return elo_of_score(score == end ? end : bisect(score, end, is_plausible));
  };
  return {elo_of_score(score), bound_toward(0), bound_toward(1)};
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

double Sprt::log_likelihood_ratio(const Pentanomial& pairs) const {
  return likelihood_deficit(pairs, score_of_elo(elo0)) -
         likelihood_deficit(pairs, score_of_elo(elo1));
}

Sprt::Verdict Sprt::verdict(const Pentanomial& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  return ratio >= upper_bound() ? kH1 : ratio <= lower_bound() ? kH0 : kUndecided;
}

Sprt parse_sprt(std::string_view text) {
  const std::vector<std::string_view> fields = split(text, ',');
  Sprt sprt;
  const std::array targets = {&sprt.elo0, &sprt.elo1, &sprt.alpha, &sprt.beta};
  const bool complete = fields.size() == 2 || fields.size() == 4;
  for (std::size_t i = 0; complete && i < fields.size(); ++i) {
    *targets[i] = parse_number<double>(trim(fields[i])).value_or(std::nan(""));
  }
  const auto is_chance = [](double chance) { return chance > 0 && chance < 0.5; };
  if (complete && sprt.elo0 >= -1000 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= 1000 &&
      is_chance(sprt.alpha) && is_chance(sprt.beta)) {
    return sprt;
  }
  throw InputError(
      fmt::format("an SPRT is ELO0,ELO1[,ALPHA,BETA], with -1000 <= ELO0 < ELO1 <= 1000 and both "
                  "chances between 0 and 0.5, not {}",
                  quote(text)));
}

}  // namespace yomikiri::match
