#include "cli/match/output.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "cli/common/json.h"

namespace yomikiri::cli {
namespace {

using match::Standings;
using EndingCounts = std::map<EndReason, std::int64_t>;

constexpr std::string_view kVerdictNames[] = {"undecided", "H0", "H1"};

std::string elo_text(const Standings& standings) {
  const match::EloEstimate estimate = match::estimate_elo(standings.pairs);
  return fmt::format("{:+.1f} [{:+.1f}, {:+.1f}]", estimate.elo, estimate.low, estimate.high);
}

std::string score_text(const Standings& standings) {
  return fmt::format("+{} ={} -{}", standings.engines[0].wins, standings.draws,
                     standings.engines[1].wins);
}

std::string llr_text(const match::Sprt& sprt, const match::Pentanomial& pairs) {
  return fmt::format("LLR {:.2f} ({:.2f}, {:.2f})", sprt.log_likelihood_ratio(pairs),
                     sprt.lower_bound(), sprt.upper_bound());
}

std::string endings_text(const EndingCounts& counts) {
  std::string text;
  for (const auto& [ending, count] : counts) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, to_string(ending));
  }
  return text.empty() ? "none" : text;
}

void print_engine_text(const match::EngineStanding& engine) {
  const match::Effort& effort = engine.effort;
  fmt::print("\n{}\n", quote(engine.name));
  if (!engine.limit.empty()) fmt::print("  Limit          {}\n", engine.limit);
  if (const auto mean = effort.mean_ms()) {
    fmt::print("  Time per move  mean {:.1f} ms, median {:.1f}, longest {:.1f} ({} moves)\n", *mean,
               effort.median_ms().value_or(0), effort.longest_ms().value_or(0), effort.moves());
  }
  if (const auto share = effort.clock_share())
    fmt::print("  Clock used     {:.1f}%\n", 100 * *share);
  if (const auto speed = effort.nodes_per_second()) {
    fmt::print("  Nodes/second   {}\n", group_digits(fmt::format("{:.0f}", *speed)));
  }
  if (const auto depth = effort.mean_depth()) fmt::print("  Mean depth     {:.1f}\n", *depth);
  fmt::print("  Faults         {}\n", endings_text(engine.faults));
}

void print_cautions(std::int64_t repeated_pairs, std::int64_t duplicate_games) {
  if (repeated_pairs > 0) {
    fmt::print(
        "\nPairs that repeat another move for move: {}. They make the result look surer than it "
        "is; give more --openings.\n",
        repeated_pairs);
  }
  if (duplicate_games > 0) {
    fmt::print(
        "\nGames saved more than once, and counted once: {}. Give each machine its own --shard.\n",
        duplicate_games);
  }
}

void print_standings_text(const Standings& standings) {
  const match::Pentanomial& pairs = standings.pairs;
  fmt::print("{} against {}\n", quote(standings.engines[0].name), quote(standings.engines[1].name));
  fmt::print("  Games          {}: {}; Black won {}\n", standings.games(), score_text(standings),
             standings.black_wins);
  fmt::print("  Pairs          {}: [{}, {}, {}, {}, {}] with 0 to 2 points\n",
             match::pair_count(pairs), pairs[0], pairs[1], pairs[2], pairs[3], pairs[4]);
  fmt::print("  Elo, 95%       {}\n", elo_text(standings));
  if (const auto& sprt = standings.sprt) {
    fmt::print("  SPRT           {:g} against {:g} Elo: {}, {}\n", sprt->elo0, sprt->elo1,
               llr_text(*sprt, pairs),
               standings.verdict == match::Sprt::kUndecided
                   ? "undecided"
                   : fmt::format("{} accepted after {} pairs", kVerdictNames[standings.verdict],
                                 standings.verdict_pairs));
  }
  fmt::print("  Endings        {}\n", endings_text(standings.endings));
  for (const match::EngineStanding& engine : standings.engines) print_engine_text(engine);
  print_cautions(standings.repeated_pairs, standings.duplicate_games);
}

Json figure_json(std::optional<double> figure) { return figure ? Json(*figure) : Json(); }

Json endings_json(const EndingCounts& counts) {
  auto json = Json::object();
  for (const auto& [ending, count] : counts) json[std::string(to_string(ending))] = count;
  return json;
}

Json engine_json(const match::EngineStanding& engine) {
  Json json;
  json["name"] = engine.name;
  json["limit"] = engine.limit;
  json["moves"] = engine.effort.moves();
  json["mean_ms"] = figure_json(engine.effort.mean_ms());
  json["median_ms"] = figure_json(engine.effort.median_ms());
  json["longest_ms"] = figure_json(engine.effort.longest_ms());
  json["clock_share"] = figure_json(engine.effort.clock_share());
  json["nodes_per_second"] = figure_json(engine.effort.nodes_per_second());
  json["mean_depth"] = figure_json(engine.effort.mean_depth());
  json["faults"] = endings_json(engine.faults);
  return json;
}

// An infinite Elo comes out as null.
Json standings_json(const Standings& standings) {
  const match::EloEstimate estimate = match::estimate_elo(standings.pairs);
  Json json;
  json["games"] = standings.games();
  json["wins"] = standings.engines[0].wins;
  json["draws"] = standings.draws;
  json["losses"] = standings.engines[1].wins;
  json["black_wins"] = standings.black_wins;
  json["pentanomial"] = standings.pairs;
  json["elo"] = estimate.elo;
  json["elo_low"] = estimate.low;
  json["elo_high"] = estimate.high;
  if (const auto& sprt = standings.sprt) {
    json["sprt"] = {{"elo0", sprt->elo0},
                    {"elo1", sprt->elo1},
                    {"llr", sprt->log_likelihood_ratio(standings.pairs)},
                    {"lower_bound", sprt->lower_bound()},
                    {"upper_bound", sprt->upper_bound()},
                    {"verdict", kVerdictNames[standings.verdict]}};
  }
  json["endings"] = endings_json(standings.endings);
  json["repeated_pairs"] = standings.repeated_pairs;
  json["duplicate_games"] = standings.duplicate_games;
  for (const auto& engine : standings.engines) json["engines"].push_back(engine_json(engine));
  return json;
}

// Of all pairings.
struct TournamentSums {
  explicit TournamentSums(const match::Tournament& tournament) {
    for (const auto& [pairing, standings] : tournament.matches()) {
      games += standings.games();
      black_wins += standings.black_wins;
      repeated_pairs += standings.repeated_pairs;
      duplicate_games += standings.duplicate_games;
      for (const auto& [ending, count] : standings.endings) endings[ending] += count;
    }
  }

  std::int64_t games = 0;
  std::int64_t black_wins = 0;
  std::int64_t repeated_pairs = 0;
  std::int64_t duplicate_games = 0;
  EndingCounts endings;
};

using Ranking = std::vector<match::RatedEngine>;

// Names come last in a line, where their width on a terminal does not matter.
void print_ranking(const match::Tournament& tournament, const Ranking& ranking) {
  constexpr auto kRow = "{:>4}  {:>7}  {:<18}  {:>6}  {:>6}  {:<18}  {}\n";
  fmt::print(kRow, "Rank", "Elo", "95%", "Games", "Score", "Results", "Engine");
  for (int rank = 0; const auto& [index, rating] : ranking) {
    const match::EngineStanding& engine = tournament.engines()[index];
    const bool is_rated = !std::isnan(rating.elo);
    const double share = engine.points() / static_cast<double>(engine.games());
    fmt::print(kRow, ++rank,
               is_rated ? fmt::format("{:+.1f}", std::round(10 * rating.elo) / 10 + 0.0) : "none",
               is_rated ? fmt::format("[{:+.1f}, {:+.1f}]", rating.low, rating.high) : "",
               engine.games(), engine.games() > 0 ? fmt::format("{:.1f}%", 100 * share) : "",
               fmt::format("+{} ={} -{}", engine.wins, engine.draws, engine.losses),
               quote(engine.name));
  }
  if (std::ranges::any_of(ranking,
                          [](const auto& rated) { return !std::isfinite(rated.rating.elo); })) {
    fmt::print(
        "\nA finite rating needs both points won from the rated engines and points lost to "
        "them.\n");
  }
}

std::string cross_table_cell(const match::Tournament& tournament, int row, int column) {
  const auto found = tournament.matches().find({std::min(row, column), std::max(row, column)});
  if (found == tournament.matches().end() || found->second.games() == 0) return "-";
  const match::EngineStanding& engine = found->second.engines[row < column ? 0 : 1];
  return fmt::format("{}/{}", engine.points(), engine.games());
}

void print_cross_table(const match::Tournament& tournament, const Ranking& ranking) {
  std::size_t width = 3;
  std::vector<std::vector<std::string>> rows;
  for (const match::RatedEngine& row : ranking) {
    std::vector<std::string>& cells = rows.emplace_back();
    for (const match::RatedEngine& column : ranking) {
      cells.push_back(cross_table_cell(tournament, row.engine, column.engine));
      width = std::max(width, cells.back().size());
    }
  }
  fmt::print("\nPoints and games of each row against each column\n    ");
  for (std::size_t rank = 1; rank <= rows.size(); ++rank) fmt::print("  {:>{}}", rank, width);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    fmt::print("\n{:>4}", i + 1);
    for (const std::string& cell : rows[i]) fmt::print("  {:>{}}", cell, width);
    fmt::print("  {}", quote(tournament.engines()[ranking[i].engine].name));
  }
  fmt::print("\n");
}

void print_tournament_text(const match::Tournament& tournament) {
  const Ranking ranking = tournament.ranking();
  const TournamentSums sums(tournament);
  print_ranking(tournament, ranking);
  print_cross_table(tournament, ranking);
  fmt::print("\n  Games          {}; Black won {}\n", sums.games, sums.black_wins);
  fmt::print("  Endings        {}\n", endings_text(sums.endings));
  for (const match::RatedEngine& rated : ranking)
    print_engine_text(tournament.engines()[rated.engine]);
  print_cautions(sums.repeated_pairs, sums.duplicate_games);
}

Json tournament_json(const match::Tournament& tournament) {
  const TournamentSums sums(tournament);
  Json json = {{"games", sums.games},
               {"black_wins", sums.black_wins},
               {"endings", endings_json(sums.endings)},
               {"repeated_pairs", sums.repeated_pairs},
               {"duplicate_games", sums.duplicate_games},
               {"standings", Json::array()},
               {"pairings", Json::array()}};
  for (int rank = 0; const auto& [index, rating] : tournament.ranking()) {
    const match::EngineStanding& engine = tournament.engines()[index];
    Json row = {{"rank", ++rank},           {"name", engine.name},     {"elo", rating.elo},
                {"elo_low", rating.low},    {"elo_high", rating.high}, {"games", engine.games()},
                {"wins", engine.wins},      {"draws", engine.draws},   {"losses", engine.losses},
                {"points", engine.points()}};
    row.update(engine_json(engine));
    json["standings"].push_back(row);
  }
  for (const auto& [pairing, standings] : tournament.matches()) {
    if (standings.games() > 0) json["pairings"].push_back(standings_json(standings));
  }
  return json;
}

}  // namespace

std::string game_bulletin(const match::PlayedGame& game, const Standings& standings) {
  const match::Outcome& outcome = game.outcome;
  const auto name_of = [&](Color color) {
    return quote(standings.engines[game.engine_of(color)].name);
  };
  std::string text = fmt::format("{}  Elo {}", score_text(standings), elo_text(standings));
  if (game.pairing) {
    text = fmt::format("{} against {}: {}", quote(standings.engines[0].name),
                       quote(standings.engines[1].name), text);
  }
  if (standings.sprt) text += "  " + llr_text(*standings.sprt, standings.pairs);
  text += fmt::format("  Game {}: ", game.number);
  if (!outcome.winner) return text + fmt::format("draw ({})", to_string(outcome.ending));
  text += fmt::format("{} wins ({})", name_of(*outcome.winner), to_string(outcome.ending));
  if (outcome.detail.empty()) return text;
  return text + fmt::format(": {} {}", name_of(~*outcome.winner), outcome.detail);
}

void print_results(match::Tournament& tournament, bool json) {
  if (tournament.engines().size() > 2) {
    return json ? print_json(tournament_json(tournament)) : print_tournament_text(tournament);
  }
  json ? print_json(standings_json(tournament.match())) : print_standings_text(tournament.match());
}

}  // namespace yomikiri::cli
