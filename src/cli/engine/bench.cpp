#include <fmt/core.h>

#include <cmath>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/stopwatch.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/engine/search_statistics.h"
#include "search/bench_positions.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

struct BenchFlags {
  EngineFlags engine;
  std::int64_t depth = 13;
  std::int64_t threads = 1;
  bool stats = false;
  bool json = false;
};

int run_bench(const BenchFlags& flags) {
  search::Settings settings = flags.engine.settings();
  settings.threads = static_cast<int>(flags.threads);
  const auto player = ready_player(settings);
  search::Limits limits;
  limits.depth = static_cast<int>(flags.depth);
  search::Statistics statistics;
  if (flags.stats) limits.statistics = &statistics;

  nlohmann::ordered_json json;
  std::uint64_t nodes = 0;
  double seconds = 0;
  for (const std::string_view sfen : search::kBenchPositions) {
    const Game game = parse_game(sfen);
    player->new_game();
    const Stopwatch stopwatch;
    const search::Result result = player->search(game, limits);
    seconds += stopwatch.seconds();
    nodes += result.nodes;
    json["positions"].push_back(
        {{"sfen", sfen}, {"bestmove", to_usi(result.best)}, {"nodes", result.nodes}});
    if (flags.json) continue;
    fmt::print("{:>11}  {:<5}  {}\n", group_digits(result.nodes), to_usi(result.best), sfen);
    std::fflush(stdout);
  }
  const auto nps = std::llround(static_cast<double>(nodes) / seconds);
  json["nodes"] = nodes;
  json["nps"] = nps;
  json["seconds"] = seconds;
  if (flags.stats) json["stats"] = statistics_json(statistics);
  if (flags.stats && !flags.json) print_statistics(statistics);
  fmt::print("{}\n", flags.json ? json.dump() : fmt::format("{} nodes {} nps", nodes, nps));
  return kExitDone;
}

}  // namespace

Command bench_command() {
  const auto flags = std::make_shared<BenchFlags>();
  Command command{
      "bench",
      "Time the search on fixed positions",
      "  yomikiri bench\n"
      "  yomikiri bench --net nn.bin --depth 16\n\n"
      "With one thread the node count is the same on every machine: it is the search's signature.",
      {{"--depth", "D", "Search each position this deep (default: 13)", &flags->depth, 1,
        search::kMaxDepth},
       {"--threads", "N", "Threads (default: 1)", &flags->threads, 1, search::kMaxThreads},
       stats_flag(flags->stats),
       json_flag(flags->json)},
      [flags] { return run_bench(*flags); }};
  flags->engine.add_to(command, 16);
  return command;
}

}  // namespace yomikiri::cli
