#include "cli/train/output.h"

#include <fmt/core.h>

#include <cmath>

#include "base/text.h"
#include "cli/common/messages.h"

namespace yomikiri::cli {
namespace {

std::string per_second(std::int64_t count, double seconds) {
  return group_digits(std::llround(static_cast<double>(count) / seconds));
}

}  // namespace

std::string summary(const train::SelfPlayReport& report) {
  const std::string held = fmt::format("{} positions from {} games", group_digits(report.positions),
                                       group_digits(report.games));
  if (report.new_games == 0) return held + ", all there already";
  return fmt::format(
      "{}; {} positions a second, {} nodes a move, {:.1f}% draws", held,
      per_second(report.new_positions, report.seconds),
      group_digits(static_cast<std::int64_t>(report.nodes) / report.new_positions),
      100.0 * static_cast<double>(report.draws) / static_cast<double>(report.new_games));
}

std::string summary(const train::TrainingReport& report) {
  std::string learned =
      fmt::format("width {}, learned from {} of {} positions", report.network.width,
                  group_digits(report.data.targets), group_digits(report.data.positions));
  if (report.positions_learned == 0) return learned;
  return fmt::format("{}; {} positions a second", learned,
                     per_second(report.positions_learned, report.seconds));
}

train::TrainingObserver training_printer(bool quiet, ProgressBar& bar) {
  const auto on_epoch = [quiet, &bar](std::span<const train::EpochLoss> losses) {
    bar.clear();
    if (quiet) return;
    const auto [training, held_out] = losses.back();
    fmt::print("epoch {}: loss {:.6f}{}\n", losses.size(), training,
               std::isnan(held_out) ? "" : fmt::format(", on held-out games {:.6f}", held_out));
    std::fflush(stdout);
  };
  return {print_problem, on_epoch, bar.callback()};
}

}  // namespace yomikiri::cli
