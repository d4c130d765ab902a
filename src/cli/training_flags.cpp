#include "cli/training_flags.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "base/files.h"
#include "base/text.h"
#include "draw/line_plot.h"
#include "eval/nn_file.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

template <typename Number>
Flag flag_with_default(std::string name, std::string_view help, Number& value, double lowest,
                       double highest) {
  return {std::move(name),
          std::is_integral_v<Number> ? "N" : "X",
          fmt::format("{} (default: {})", help, value),
          &value,
          lowest,
          highest};
}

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

void add_selfplay_flags(Command& command, train::SelfPlayPlan& plan) {
  command.flags.insert(
      command.flags.end(),
      {flag_with_default("--positions", "Play until there are this many", plan.positions, 0, 1e11),
       flag_with_default("--nodes", "Finish the iteration that passes this many", plan.nodes, 1,
                         1e9)});
}

void add_training_flags(Command& command, train::TrainingPlan& plan) {
  train::DataRecipe& data = plan.data;
  command.flags.insert(
      command.flags.end(),
      {{"--width", "N", "A multiple of 64 (default: that of the start, or 64)", &plan.width, 1,
        kMaxOwnWidth},
       flag_with_default("--epochs", "Passes over the data", plan.epochs, 1, 10'000),
       flag_with_default("--batch", "Positions to a step", plan.batch, 1, 1e7),
       flag_with_default("--rate", "The peak learning rate", plan.rate, 0, 1),
       flag_with_default("--decay", "Weight decay", plan.decay, 0, 1),
       flag_with_default("--lookahead", "Share of the next ply in a position's worth",
                         data.targets.lookahead, 0, 1),
       flag_with_default("--result-weight", "Share of the result in a target",
                         data.targets.result_weight, 0, 1),
       flag_with_default("--holdout", "Share of games kept for validation", data.holdout, 0, 0.5),
       flag_with_default("--memory", "MiB of data to shuffle at a time", data.memory_mib, 1,
                         1 << 24)});
}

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
  const auto on_warning = [](const std::string& text) {
    fmt::print(stderr, "yomikiri: {}\n", text);
  };
  const auto on_epoch = [&](std::span<const train::EpochLoss> losses) {
    bar.clear();
    if (plot) write_file(*plot, loss_plot(losses));
    if (quiet) return;
    const auto [training, held_out] = losses.back();
    fmt::print("epoch {}: loss {:.6f}{}\n", losses.size(), training,
               std::isnan(held_out) ? "" : fmt::format(", on held-out games {:.6f}", held_out));
    std::fflush(stdout);
  };
  train::TrainingReport report = train::train_network(plan, {on_warning, on_epoch, bar.callback()});
  if (plot && report.positions_learned == 0) write_file(*plot, loss_plot(report.losses));
  return report;
}

void check_outputs(const std::vector<std::optional<std::string>>& outputs,
                   const std::vector<std::filesystem::path>& inputs) {
  const auto place_of = [](const std::filesystem::path& path) {
    std::error_code unknown;
    const auto place = std::filesystem::weakly_canonical(std::filesystem::absolute(path), unknown);
    return unknown ? path : place;
  };
  std::set<std::filesystem::path> taken;
  for (const std::filesystem::path& input : inputs) taken.insert(place_of(input));
  for (const std::optional<std::string>& output : outputs) {
    if (!output) continue;
    check_writable(*output);
    if (output->ends_with(train::kShardExtension) || !taken.insert(place_of(*output)).second) {
      throw InputError(
          fmt::format("'{}' is needed for games or another output; choose another name", *output));
    }
  }
}

OwnFile read_own_file(const std::filesystem::path& path) {
  return parse_own_file(read_file(path, kMaxNetworkBytes), path.string());
}

}  // namespace yomikiri::cli
