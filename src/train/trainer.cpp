#include "train/trainer.h"

#include <fmt/core.h>

#include <limits>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/stopwatch.h"
#include "train/cpu/learner.h"
#include "train/cpu/policy_pass.h"
#include "train/cuda/learner.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

std::optional<double> held_out_policy_loss(const Parameters& network, const Dataset& data) {
  double sum = 0;
  double count = 0;
  for (const Run& run : data.held_out()) {
    if (const std::optional<float> loss = policy_loss(network, run, run.length - 1, nullptr)) {
      sum += *loss;
      ++count;
    }
  }
  return count > 0 ? std::optional(sum / count) : std::nullopt;
}

std::uint64_t fingerprint_of(const TrainingPlan& plan, const Dataset& data, int width) {
  return checksum(fmt::format("{} {} {} {} {} {} {} {} {} {} {}", data.totals().fingerprint,
                              plan.data.targets.lookahead, plan.data.targets.result_weight,
                              plan.data.holdout, plan.start ? checksum(to_bytes(*plan.start)) : 0,
                              width, plan.epochs, plan.batch, plan.rate, plan.decay, plan.seed));
}

Checkpoint first_state(const TrainingPlan& plan, const Dataset& data, int width) {
  const std::uint64_t fingerprint = fingerprint_of(plan, data, width);
  if (plan.checkpoint && std::filesystem::exists(*plan.checkpoint)) {
    const std::string name = plan.checkpoint->string();
    Checkpoint state = parse_checkpoint(read_file(*plan.checkpoint, kMaxCheckpointBytes), name);
    if (state.fingerprint == fingerprint && state.network.width() == width) return state;
    throw InputError(fmt::format(
        "'{}' comes from other data or other settings; to start anew, remove it", name));
  }
  const Parameters start = plan.start ? dequantised(*plan.start) : Parameters();
  return {fingerprint,      0, {}, widened(start, width, Random(plan.seed)), Parameters(width),
          Parameters(width)};
}

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, const Dataset& data, Checkpoint& state,
          const ProgressCallback& on_progress)
      : plan_(plan),
        data_(data),
        state_(state),
        on_progress_(on_progress),
        batch_runs_(
            std::max<std::int64_t>(plan.batch * data.totals().runs / data.totals().targets, 1)),
        runs_done_(std::ssize(state.losses) * data.totals().runs),
        runs_at_start_(runs_done_),
        learner_(plan.device ? learner_on_device(state, *plan.device, plan.threads)
                             : learner_on_threads(state, plan.threads)) {}

  EpochLoss run_epoch() {
    data_.for_each_window(Random::for_part(plan_.seed, state_.losses.size()),
                          [this](Dataset::Window window) { learn(window); });
    const double training = learner_->finish_epoch() / static_cast<double>(data_.totals().targets);
    return {training, held_out_loss()};
  }

 private:
  double held_out_loss() {
    const std::deque<Run>& runs = data_.held_out();
    if (runs.empty()) return std::numeric_limits<double>::quiet_NaN();
    double targets = 0;
    for (const Run& run : runs) targets += run.target_count;
    return learner_->loss_of(runs) / targets;
  }

  AdamStep step_after(std::size_t runs) const {
    constexpr double kWarmUp = 0.02;  // Adam's first steps are blind, and would wreck a good start.
    const double done = fraction_done(runs + batch_runs_ / 2, 0);
    const double share = std::max(std::min(done / kWarmUp, 1 - done), 0.01);
    const auto steps = static_cast<std::int64_t>(runs / batch_runs_);
    return {state_.steps + steps + 1, static_cast<float>(plan_.rate * share),
            static_cast<float>(plan_.decay), 1.0F / static_cast<float>(plan_.batch)};
  }

  // Of the runs from `since` on, when `more` have been added to those done.
  double fraction_done(std::size_t more, std::int64_t since) const {
    return static_cast<double>(runs_done_ + static_cast<std::int64_t>(more) - since) /
           static_cast<double>(plan_.epochs * data_.totals().runs - since);
  }

  void learn(Dataset::Window window) {
    learner_->learn(window, {batch_runs_, [this](std::size_t at) { return step_after(at); },
                             [this](std::size_t at) { report_progress(at); }});
    state_.steps += static_cast<std::int64_t>((window.size() + batch_runs_ - 1) / batch_runs_);
    runs_done_ += std::ssize(window);
  }

  void report_progress(std::size_t runs) const {
    if (!on_progress_) return;
    const double fraction = fraction_done(runs, runs_at_start_);
    const std::int64_t epochs = plan_.epochs - runs_at_start_ / data_.totals().runs;
    on_progress_({"training", "positions", fraction,
                  fraction * static_cast<double>(epochs * data_.totals().targets)});
  }

  const TrainingPlan& plan_;
  const Dataset& data_;
  Checkpoint& state_;
  const ProgressCallback& on_progress_;
  std::size_t batch_runs_;
  std::int64_t runs_done_;
  std::int64_t runs_at_start_;
  std::unique_ptr<Learner> learner_;
};

}  // namespace

int width_of(const TrainingPlan& plan) {
  const int narrowest = plan.start ? plan.start->width : kNativeWidthStep;
  const std::int64_t width = plan.width.value_or(narrowest);
  if (!is_native_width(width) || width < narrowest) {
    throw InputError(fmt::format("the width must be a multiple of {} from {} to {}, not {}",
                                 kNativeWidthStep, narrowest, kMaxNativeWidth, width));
  }
  return static_cast<int>(width);
}

TrainingReport train_network(const TrainingPlan& plan, const TrainingObserver& observer) {
  const int width = width_of(plan);
  if (plan.checkpoint) check_writable(*plan.checkpoint);
  const Dataset data(plan.data, observer.on_warning, plan.threads);
  Checkpoint state = first_state(plan, data, width);
  Trainer trainer(plan, data, state, observer.on_progress);
  TrainingReport report;
  while (std::ssize(state.losses) < plan.epochs) {
    const Stopwatch stopwatch;
    state.losses.push_back(trainer.run_epoch());
    if (plan.checkpoint) write_file(*plan.checkpoint, to_bytes(state));
    report.seconds += stopwatch.seconds();
    report.positions_learned += data.totals().targets;
    observer.on_epoch(state.losses);
  }
  const auto scale = plan.scale.value_or(plan.start ? plan.start->scale : kStandardScale);
  report.network = quantised(state.network, static_cast<int>(scale));
  report.policy_loss = held_out_policy_loss(state.network, data);
  report.losses = state.losses;
  report.data = data.totals();
  return report;
}

}  // namespace yomikiri::train
