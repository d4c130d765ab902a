#include "cli/train/flags.h"

#include <fmt/core.h>

#include "match/openings/openings.h"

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

}  // namespace

void SelfPlayFlags::add_to(Command& command) {
  command.flags.insert(
      command.flags.end(),
      {flag_with_default("--positions", "Play until there are this many", limits.positions, 0,
                         1e11),
       flag_with_default("--nodes", "Finish the iteration that passes this many", limits.nodes, 1,
                         1e9),
       flag_with_default("--candidates", "Quiet moves that a search starts with; 0 for all",
                         limits.candidates, 0, kMaxMoves),
       {"--openings", "FILE", "Start games from these positions (default: random moves)",
        &openings}});
}

train::SelfPlayPlan SelfPlayFlags::plan() const {
  train::SelfPlayPlan plan = limits;
  if (openings) plan.openings = match::read_openings(*openings, {});
  return plan;
}

void add_training_flags(Command& command, train::TrainingPlan& plan) {
  train::DataRecipe& data = plan.data;
  command.flags.insert(
      command.flags.end(),
      {{"--width", "N", "A multiple of 64 (default: that of the start, or 64)", &plan.width, 1,
        kMaxNativeWidth},
       {"--scale", "N",
        "The evaluation for one unit of log-odds (default: that of the start, or 600)", &plan.scale,
        kMinScale, kMaxScale},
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

}  // namespace yomikiri::cli
