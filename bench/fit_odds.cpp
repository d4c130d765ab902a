// Usage: fit_odds OPENINGS GAMES NODES [NET]...
// Plays GAMES games with each network, samples the search, and fits the `odds_` parameters by
// logistic regression. It needs the preset `tune`.
#include <fmt/core.h>

#include <cmath>
#include <string>
#include <vector>

#include "base/io/files.h"
#include "base/text.h"
#include "search/engine.h"
#include "search/statistics.h"
#include "search/tuning.h"

namespace {

using namespace yomikiri;
using namespace yomikiri::search;

using Vector = std::vector<double>;

void play(Game game, const Settings& settings, const Limits& limits) {
  constexpr int kDecided = 3000;
  constexpr int kLongestGame = 200;
  Engine engine;
  engine.configure(settings);
  while (game.plies() < kLongestGame && !game.result().is_over()) {
    engine.begin(game, limits);
    const Result result = engine.run();
    if (result.action != Result::kMove || std::abs(result.lines[0].score) > kDecided) return;
    game.play(result.best);
  }
}

// Each row is followed by its right-hand side. The matrix is positive definite, so needs no pivots.
Vector solve(std::vector<Vector> rows) {
  for (std::size_t i = 0; i < rows.size(); ++i) {
    for (Vector& row : rows) {
      const double factor = &row == &rows[i] ? 0 : row[i] / rows[i][i];
      for (std::size_t j = 0; j < row.size(); ++j) row[j] -= factor * rows[i][j];
    }
  }
  Vector solution;
  for (std::size_t i = 0; i < rows.size(); ++i) solution.push_back(rows[i].back() / rows[i][i]);
  return solution;
}

// Newton's method. Each sample is its terms, followed by its outcome.
Vector regress(const std::vector<Vector>& samples, std::size_t terms) {
  constexpr int kSteps = 12;
  Vector weights(terms);
  for (int step = 0; step < kSteps; ++step) {
    std::vector<Vector> rows(terms, Vector(terms + 1));
    for (std::size_t i = 0; i < terms; ++i) rows[i][i] = 1;  // A little damping
    for (const Vector& sample : samples) {
      double logit = 0;
      for (std::size_t i = 0; i < terms; ++i) logit += weights[i] * sample[i];
      const double chance = 1 / (1 + std::exp(-logit));
      for (std::size_t i = 0; i < terms; ++i) {
        const double slope = chance * (1 - chance) * sample[i];
        for (std::size_t j = 0; j < terms; ++j) rows[i][j] += slope * sample[j];
        rows[i][terms] += (sample[terms] - chance) * sample[i];
      }
    }
    const Vector change = solve(rows);
    for (std::size_t i = 0; i < terms; ++i) weights[i] += change[i];
  }
  return weights;
}

// The odds are linear, so a term is what they come to when its weight is the only one.
template <typename Sample, typename Odds>
void fit(std::string_view title, const std::vector<Sample>& samples, Odds odds) {
  constexpr int kProbe = 1000;
  Parameters zero;
  for (const Tunable& tunable : list_tunables(zero)) assign_tunable(zero, tunable.name, 0);
  std::vector<std::string_view> names;
  std::vector<Vector> rows(samples.size());
  for (const Tunable& tunable : list_tunables(zero)) {
    Parameters probe = zero;
    assign_tunable(probe, tunable.name, kProbe);
    if (std::ranges::none_of(samples, [&](const Sample& sample) { return odds(probe, sample); })) {
      continue;
    }
    names.push_back(tunable.name);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      rows[i].push_back(odds(probe, samples[i]) / double{kProbe});
    }
  }
  for (std::size_t i = 0; i < samples.size(); ++i) rows[i].push_back(samples[i].succeeded ? 1 : 0);
  const Vector weights = regress(rows, names.size());
  fmt::print("# {} {}\n", samples.size(), title);
  for (std::size_t i = 0; i < names.size(); ++i) {
    fmt::print("{}={}\n", names[i], std::lround(100 * weights[i]));
  }
}

OddsSamples gather(const std::vector<std::string>& arguments) {
  constexpr std::size_t kMaxOpeningsBytes = std::size_t{1} << 28;
  const std::string openings = read_file(arguments[0], kMaxOpeningsBytes);
  std::vector<Game> starts;
  for (const std::string_view line : split_lines(openings)) {
    if (!line.empty() && !line.starts_with('#')) starts.push_back(parse_game(line));
  }
  std::vector<Settings> players(std::max<std::size_t>(arguments.size() - 3, 1));
  for (std::size_t i = 3; i < arguments.size(); ++i) {
    players[i - 3].network = load_network(arguments[i]);
  }
  OddsSamples samples;
  Statistics statistics;
  statistics.samples = &samples;
  Limits limits;
  limits.nodes = std::stoull(arguments[2]);
  limits.statistics = &statistics;
  for (std::size_t game = 0; game < std::stoull(arguments[1]) * players.size(); ++game) {
    play(starts.at(game), players[game % players.size()], limits);
  }
  return samples;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 4 || list_tunables({}).empty()) {
    std::fputs("Usage, in a build of the preset tune: fit_odds OPENINGS GAMES NODES [NET]...\n",
               stderr);
    return 2;
  }
  const OddsSamples samples = gather({argv + 1, argv + argc});
  fit("quiet moves", samples.quiets, [](const Parameters& p, const auto& move) {
    return quiet_odds(p, move.setting, merit(p, move.traits));
  });
  fit("captures", samples.captures, [](const Parameters& p, const auto& move) {
    return capture_odds(p, move.setting, merit(p, move.traits));
  });
  fit("nodes", samples.nodes,
      [](const Parameters& p, const auto& node) { return node_odds(p, node.traits); });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
