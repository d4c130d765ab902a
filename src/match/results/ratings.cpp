#include "match/results/ratings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>
#include <utility>

namespace yomikiri::match {
namespace {

// Ratings are in log-odds until they are returned.
constexpr double kEloPerLogOdds = 400 / std::numbers::ln10;
constexpr double kNormal95 = 1.959964;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

using Matrix = std::vector<std::vector<double>>;

double chance_of_lead(double lead) { return 1 / (1 + std::exp(-lead)); }

// The pairs of one pairing, each scored from 0 to 1 for the first engine.
struct Link {
  int first = 0;
  int second = 0;
  double pairs = 0;
  double sum = 0;
  double sum_of_squares = 0;

  explicit Link(const PairingScore& score)
      : first(score.pairing.first), second(score.pairing.second) {
    for (int i = 0; i < 5; ++i) {
      const auto count = static_cast<double>(score.pairs[i]);
      pairs += count;
      sum += count * i / 4;
      sum_of_squares += count * i * i / 16;
    }
  }

  double expected(const std::vector<double>& ratings) const {
    return chance_of_lead(ratings[first] - ratings[second]);
  }
  double squared_error(double mean) const {
    return std::max(sum_of_squares - 2 * mean * sum + pairs * mean * mean, 0.0);
  }
};

// Whether one engine scored against another, or against one that did, and so on.
class ScoredAgainst {
 public:
  ScoredAgainst(int engines, const std::vector<Link>& links)
      : table_(engines, std::vector<char>(engines)) {
    for (int i = 0; i < engines; ++i) table_[i][i] = 1;
    for (const Link& link : links) {
      if (link.sum > 0) table_[link.first][link.second] = 1;
      if (link.sum < link.pairs) table_[link.second][link.first] = 1;
    }
    for (int via = 0; via < engines; ++via) {
      for (std::vector<char>& row : table_) {
        for (int to = 0; to < engines && row[via] != 0; ++to) row[to] |= table_[via][to];
      }
    }
  }

  bool operator()(int one, int other) const { return table_[one][other] != 0; }

  // Ratings are finite only among engines that all scored against each other in this sense.
  std::vector<int> largest_group() const {
    std::vector<int> largest;
    for (int one = 0; one < std::ssize(table_); ++one) {
      std::vector<int> group;
      for (int other = 0; other < std::ssize(table_); ++other) {
        if ((*this)(one, other) && (*this)(other, one)) group.push_back(other);
      }
      if (group.size() > largest.size()) largest = group;
    }
    return largest;
  }

 private:
  std::vector<std::vector<char>> table_;
};

// Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
void invert(Matrix& matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    std::vector<double>& pivot_row = matrix[pivot];
    const double scale = 1 / std::exchange(pivot_row[pivot], 1);
    for (double& entry : pivot_row) entry *= scale;
    for (std::vector<double>& row : matrix) {
      if (&row == &pivot_row) continue;
      const double factor = std::exchange(row[pivot], 0);
      for (std::size_t column = 0; column < row.size(); ++column) {
        row[column] -= factor * pivot_row[column];
      }
    }
  }
}

// The Bradley-Terry fit of a group in which all ratings are finite, by Newton's method.
class GroupFit {
 public:
  GroupFit(std::size_t engines, std::vector<Link> links)
      : links_(std::move(links)), ratings_(engines) {
    for (int step = 0; step < 200 && improve() > 1e-7; ++step) continue;
  }

  const std::vector<double>& ratings() const { return ratings_; }

  // The sandwich estimate: the information says how each pairing's score moves the ratings, and the
  // pairs themselves say how much that score varies.
  std::vector<double> standard_errors() const {
    constexpr double kBorrowedPairs = 10;  // A short pairing leans on the spread of all.
    const double dispersion = pooled_dispersion();
    std::vector<double> errors(ratings_.size());
    for (const Link& link : links_) {
      const double mean = link.expected(ratings_);
      const double weight = link.pairs * mean * (1 - mean);
      const auto lever = [&](std::size_t engine) {
        return inverse_[engine][link.first] - inverse_[engine][link.second];
      };
      const double leverage = weight * (lever(link.first) - lever(link.second));
      const double variance =
          (link.squared_error(mean) + kBorrowedPairs * dispersion * mean * (1 - mean)) /
          (link.pairs - leverage + kBorrowedPairs);
      for (std::size_t i = 0; i < errors.size(); ++i) {
        errors[i] += link.pairs * variance * lever(i) * lever(i);
      }
    }
    for (double& error : errors) error = std::sqrt(error);
    return errors;
  }

 private:
  // Returns the length of the step.
  double improve() {
    const std::size_t size = ratings_.size();
    // The same number added everywhere makes the matrix regular, and keeps the mean rating at 0.
    inverse_.assign(size, std::vector<double>(size, 1));
    std::vector<double> surplus(size);
    for (const Link& link : links_) {
      const double mean = link.expected(ratings_);
      const double weight = link.pairs * mean * (1 - mean);
      surplus[link.first] += link.sum - link.pairs * mean;
      surplus[link.second] -= link.sum - link.pairs * mean;
      inverse_[link.first][link.first] += weight;
      inverse_[link.second][link.second] += weight;
      inverse_[link.first][link.second] -= weight;
      inverse_[link.second][link.first] -= weight;
    }
    invert(inverse_);
    std::vector<double> step(size);
    double length = 0;
    for (std::size_t i = 0; i < size; ++i) {
      step[i] = std::inner_product(surplus.begin(), surplus.end(), inverse_[i].begin(), 0.0);
      length = std::max(length, std::abs(step[i]));
    }
    for (std::size_t i = 0; i < size; ++i) ratings_[i] += step[i] / std::max(length, 1.0);
    return length;
  }

  // A pair's variance, as a share of the most that its mean allows. It starts from a few pairs that
  // vary that much, so that a run of level pairs does not look exact.
  double pooled_dispersion() const {
    constexpr double kPriorPairs = 2;
    double errors = kPriorPairs;
    double freedom = kPriorPairs - static_cast<double>(ratings_.size() - 1);
    for (const Link& link : links_) {
      const double mean = link.expected(ratings_);
      errors += link.squared_error(mean) / (mean * (1 - mean));
      freedom += link.pairs;
    }
    return std::min(errors / freedom, 1.0);
  }

  std::vector<Link> links_;
  std::vector<double> ratings_;
  Matrix inverse_;  // Of the information
};

// For an engine that won (sign 1) or lost (-1) every pair against the rated ones: the rating at
// which that would be just too unlikely. As for a match, a pair counts as one trial.
double bound_after_sweep(int engine, double sign, const std::vector<Link>& links,
                         const std::vector<EloEstimate>& rated) {
  const auto surprise = [&](double elo) {
    double sum = 0;
    for (const Link& link : links) {
      if (link.first != engine && link.second != engine) continue;
      const double other = rated[link.first + link.second - engine].elo;
      if (std::isfinite(other)) sum -= link.pairs * std::log(score_of_elo(sign * (elo - other)));
    }
    return sum;
  };
  double plausible = sign * 20'000;
  double implausible = -plausible;
  if (surprise(implausible) == 0) return -sign * kInfinity;  // It has met none of them.
  for (int step = 0; step < 40; ++step) {
    const double middle = (plausible + implausible) / 2;
    (2 * surprise(middle) <= kNormal95 * kNormal95 ? plausible : implausible) = middle;
  }
  return plausible;
}

std::vector<Link> links_within(const std::vector<int>& group, std::vector<Link> links) {
  for (Link& link : links) {
    for (int* end : {&link.first, &link.second}) {
      *end = static_cast<int>(std::ranges::find(group, *end) - group.begin());
    }
  }
  std::erase_if(links, [&](const Link& link) {
    return std::max(link.first, link.second) == std::ssize(group);
  });
  return links;
}

}  // namespace

std::vector<EloEstimate> rate_engines(int engines, std::span<const PairingScore> scores) {
  std::vector<Link> links;
  for (const PairingScore& score : scores) {
    if (pair_count(score.pairs) > 0) links.emplace_back(score);
  }
  const ScoredAgainst scored(engines, links);
  const std::vector<int> group = scored.largest_group();
  std::vector<EloEstimate> estimates(engines, {std::nan(""), -kInfinity, kInfinity});
  if (group.size() < 2) return estimates;

  const GroupFit fit(group.size(), links_within(group, links));
  const std::vector<double> errors = fit.standard_errors();
  for (std::size_t i = 0; i < group.size(); ++i) {
    const double elo = kEloPerLogOdds * fit.ratings()[i];
    const double margin = kEloPerLogOdds * kNormal95 * errors[i];
    estimates[group[i]] = {elo, elo - margin, elo + margin};
  }
  for (int engine = 0; engine < engines; ++engine) {
    const bool is_above = scored(engine, group.front());
    if (is_above == scored(group.front(), engine)) continue;
    const double bound = bound_after_sweep(engine, is_above ? 1 : -1, links, estimates);
    estimates[engine] = is_above ? EloEstimate{kInfinity, bound, kInfinity}
                                 : EloEstimate{-kInfinity, -kInfinity, bound};
  }
  return estimates;
}

}  // namespace yomikiri::match
