#include "cli/train/output.h"

#include <fmt/core.h>

#include <cmath>

#include "base/io/files.h"
#include "base/text.h"
#include "cli/common/messages.h"
#include "draw/line_plot.h"

namespace yomikiri::cli {
namespace {

std::string per_second(std::int64_t count, double seconds) {
  return group_digits(std::llround(static_cast<double>(count) / seconds));
}

std::string loss_plot(std::span<const train::EpochLoss> losses) {
  LinePlot plot{"Loss", "epoch", "mean squared error", {{"training", {}}, {"held-out games", {}}}};
  double epoch = 0;
  for (const train::EpochLoss& loss : losses) {
    plot.lines[0].points.push_back({++epoch, loss.training});
    plot.lines[1].points.push_back({epoch, loss.held_out});
  }
  return to_svg(plot);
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

train::TrainingReport train_aloud(const train::TrainingPlan& plan,
                                  const std::optional<std::filesystem::path>& plot, bool quiet,
                                  ProgressBar& bar) {
  const auto on_epoch = [&](std::span<const train::EpochLoss> losses) {
    bar.clear();
    if (plot) write_file(*plot, loss_plot(losses));
    if (quiet) return;
    const auto [training, held_out] = losses.back();
    fmt::print("epoch {}: loss {:.6f}{}\n", losses.size(), training,
               std::isnan(held_out) ? "" : fmt::format(", on held-out games {:.6f}", held_out));
    std::fflush(stdout);
  };
  train::TrainingReport report =
      train::train_network(plan, {print_problem, on_epoch, bar.callback()});
  if (plot && report.positions_learned == 0) write_file(*plot, loss_plot(report.losses));
  return report;
}

}  // namespace yomikiri::cli
