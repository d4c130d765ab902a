#include <fmt/core.h>

#include <cmath>
#include <memory>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/common/json.h"
#include "cli/engine/search_statistics.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

constexpr double kDefaultSearchSeconds = 3;

struct SearchFlags {
  PositionFlags position;
  EngineFlags engine;
  std::optional<std::int64_t> depth;
  std::optional<std::int64_t> nodes;
  std::optional<double> seconds;
  std::int64_t multi_pv = 1;
  std::int64_t threads = 1;
  bool stats = false;
  bool json = false;
};

search::Limits search_limits(const SearchFlags& flags) {
  search::Limits limits;
  limits.depth = static_cast<int>(flags.depth.value_or(0));
  limits.nodes = flags.nodes.value_or(0);
  const double seconds =
      flags.seconds.value_or(flags.depth || flags.nodes ? 0 : kDefaultSearchSeconds);
  limits.movetime_ms = std::llround(1000 * seconds);
  return limits;
}

std::string line_score_text(const search::Line& line) {
  const char* bound = line.bound == search::Bound::kLower   ? ">="
                      : line.bound == search::Bound::kUpper ? "<="
                                                            : "";
  if (!search::is_mate(line.score)) {
    return fmt::format("{}{:+}", bound, search::to_centipawns(line.score));
  }
  const int plies = search::mate_plies(line.score);
  return fmt::format("{} {}", plies > 0 ? "mate" : "mated", std::abs(plies));
}

void print_search_rows(const search::Info& info) {
  for (const search::Line& line : info.lines) {
    fmt::print("{:>5} {:>9} {:>13} {:>8.2f}  {}\n", line.depth, line_score_text(line),
               group_digits(info.nodes), info.milliseconds / 1000.0, to_usi(line.pv));
  }
  std::fflush(stdout);
}

void print_search_json(const Game& game, const search::Result& result,
                       const search::Statistics* statistics) {
  Json json;
  json["sfen"] = game.sfen();
  json["bestmove"] = result.usi_text();
  json["lines"] = Json::array();
  for (const search::Line& line : result.lines) {
    Json row;
    if (search::is_mate(line.score)) {
      row["score_mate"] = search::mate_plies(line.score);
    } else {
      row["score_cp"] = search::to_centipawns(line.score);
    }
    if (line.bound != search::Bound::kExact) {
      row["bound"] = line.bound == search::Bound::kLower ? "lower" : "upper";
    }
    row["depth"] = line.depth;
    for (const Move move : line.pv) row["pv"].push_back(to_usi(move));
    json["lines"].push_back(row);
  }
  json["nodes"] = result.nodes;
  json["seconds"] = result.milliseconds / 1000.0;
  if (statistics != nullptr) json["stats"] = statistics_json(*statistics);
  print_json(json);
}

int run_search(const SearchFlags& flags) {
  const Game game = flags.position.game();
  search::Limits limits = search_limits(flags);
  search::Statistics statistics;
  if (flags.stats) limits.statistics = &statistics;
  search::Settings settings = flags.engine.settings();
  settings.multi_pv = static_cast<int>(flags.multi_pv);
  settings.threads = static_cast<int>(flags.threads);
  const auto player = ready_player(settings);
  if (flags.json) {
    print_search_json(game, player->search(game, limits), limits.statistics);
    return kExitDone;
  }

  fmt::print("{:>5} {:>9} {:>13} {:>8}  {}\n", "Depth", "Score", "Nodes", "Seconds", "Line");
  std::uint64_t nodes_shown = 0;
  const search::Result result = player->search(game, limits, [&](const search::Info& info) {
    print_search_rows(info);
    nodes_shown = info.nodes;
  });
  if (result.nodes != nodes_shown || nodes_shown == 0) print_search_rows(result);
  if (flags.stats) print_statistics(statistics);
  fmt::print("\nBest move: {}\n", result.usi_text());
  return kExitDone;
}

}  // namespace

Command search_command() {
  const auto flags = std::make_shared<SearchFlags>();
  Command command{
      "search",
      "Find the best lines of a position",
      "  yomikiri search --moves \"7g7f 3c3d\" --time 5 --multipv 3\n"
      "  yomikiri search --net nn.bin --nodes 1000000 --threads 1 --json\n\n"
      "Scores are centipawns for the side to move, or the plies to a mate. The search ends at the\n"
      "first limit it meets. With one thread and no --time, it is the same on every run.",
      {{"--depth", "D", "Search this many plies deep", &flags->depth, 1, search::kMaxDepth},
       {"--nodes", "N", "Search this many nodes", &flags->nodes, 1},
       {"--time", "SECONDS", "Search this long (default, with no other limit: 3)", &flags->seconds,
        0.001, 1e9},
       {"--multipv", "K", "Show the K best lines", &flags->multi_pv, 1, search::kMaxMultiPv},
       threads_flag(flags->threads),
       stats_flag(flags->stats),
       json_flag(flags->json)},
      [flags] { return run_search(*flags); }};
  flags->engine.add_to(command, 256);
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
