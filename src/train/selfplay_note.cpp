#include "train/selfplay_note.h"

#include <fmt/format.h>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/os/machine.h"
#include "base/text.h"
#include "eval/evaluator.h"
#include "search/bench_positions.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

// A network is known by what it makes of some positions, which covers its scale too.
std::string network_name(const search::Settings& settings) {
  Evaluator evaluator(settings.network, settings.fv_scale);
  std::string values;
  for (const std::string_view sfen : search::kBenchPositions) {
    const Board board = parse_sfen(sfen);
    evaluator.reset(board);
    values += fmt::format("{} ", evaluator.evaluate(board));
  }
  return fmt::format("{} ({:016x})", settings.evaluation().description(), checksum(values));
}

std::string openings_name(const std::vector<std::string>& openings) {
  if (openings.empty()) return "random";
  const std::string lines = fmt::format("{}", fmt::join(openings, "\n"));
  return fmt::format("{} ({:016x})", openings.size(), checksum(lines));
}

}  // namespace

void keep_selfplay_note(const SelfPlayPlan& plan, bool has_games) {
  const std::vector<std::string> lines = {
      "yomikiri self-play 1", "network " + network_name(plan.settings),
      fmt::format("nodes {}", plan.nodes), fmt::format("candidates {}", plan.candidates),
      "openings " + openings_name(plan.openings)};
  const std::filesystem::path path = plan.folder / fmt::format("{}.selfplay", plan.seed);
  if (!has_games || !std::filesystem::exists(path)) {
    return write_file(path, fmt::format("{}\n", fmt::join(lines, "\n")));
  }
  const std::string content = read_file(path, kMebibyte);
  const std::vector<std::string_view> kept = split_lines(content);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view before = i < kept.size() ? trim(kept[i]) : "";
    if (before == lines[i]) continue;
    throw InputError(fmt::format(
        "the games of seed {} were played with '{}', not '{}' (see '{}'); go on with that, or "
        "move them away",
        plan.seed, printable(before), lines[i], path.string()));
  }
}

}  // namespace yomikiri::train
