#include "train/cpu/trainer.h"

#include <fmt/core.h>

#include <barrier>
#include <limits>
#include <utility>

#include "base/io/checksum.h"
#include "base/io/files.h"
#include "base/os/parallel.h"
#include "base/stopwatch.h"
#include "train/cpu/adam.h"
#include "train/cpu/policy_pass.h"
#include "train/cpu/run_pass.h"
#include "yomikiri/error.h"

namespace yomikiri::train {
namespace {

// The policy costs more than the evaluation and needs fewer positions, so an epoch takes only one
// in this many.
constexpr int kPolicyStride = 3;

// The inputs of attacks and of the policy are few and often on, so they bear a higher rate.
constexpr float kDenseRateFactor = 4;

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
        runs_at_start_(runs_done_) {
    for (int i = 0; i < plan.threads; ++i) {
      shares_.push_back({RunPass(state.network), Parameters(state.network.width())});
    }
  }

  EpochLoss run_epoch() {
    data_.for_each_window(Random::for_part(plan_.seed, state_.losses.size()),
                          [this](Dataset::Window window) { learn(window); });
    const double training = take_loss() / static_cast<double>(data_.totals().targets);
    return {training, held_out_loss()};
  }

 private:
  // What one thread works with.
  struct Share {
    RunPass pass;
    Parameters gradient;
    double loss = 0;
  };

  double take_loss() {
    double loss = 0;
    for (Share& share : shares_) loss += std::exchange(share.loss, 0);
    return loss;
  }

  double held_out_loss() {
    const std::deque<Run>& runs = data_.held_out();
    run_in_parallel(plan_.threads, [&](int thread) {
      const auto [first, last] = share_of(runs.size(), thread, plan_.threads);
      for (auto i = first; i < last; ++i)
        shares_[thread].loss += shares_[thread].pass.forward(runs[i]);
    });
    double targets = 0;
    for (const Run& run : runs) targets += run.target_count;
    return runs.empty() ? std::numeric_limits<double>::quiet_NaN() : take_loss() / targets;
  }

  AdamStep step_after(std::size_t runs, std::int64_t steps) const {
    constexpr double kWarmUp = 0.02;  // Adam's first steps are blind, and would wreck a good start.
    const double done = fraction_done(runs + batch_runs_ / 2, 0);
    const double share = std::max(std::min(done / kWarmUp, 1 - done), 0.01);
    return {state_.steps + steps + 1, static_cast<float>(plan_.rate * share),
            static_cast<float>(plan_.decay), 1.0F / static_cast<float>(plan_.batch)};
  }

  // Of the runs from `since` on, when `more` have been added to those done.
  double fraction_done(std::size_t more, std::int64_t since) const {
    return static_cast<double>(runs_done_ + static_cast<std::int64_t>(more) - since) /
           static_cast<double>(plan_.epochs * data_.totals().runs - since);
  }

  void learn(Dataset::Window window) {
    std::barrier meeting(plan_.threads);
    run_together(plan_.threads, [&](int thread) {
      std::int64_t steps = 0;
      for (std::size_t at = 0; at < window.size(); at += batch_runs_, ++steps) {
        find_gradient(window.subspan(at, std::min(batch_runs_, window.size() - at)), thread);
        meeting.arrive_and_wait();
        descend(step_after(at, steps), thread);
        if (thread == 0) report_progress(at);
        meeting.arrive_and_wait();
      }
    });
    state_.steps += static_cast<std::int64_t>((window.size() + batch_runs_ - 1) / batch_runs_);
    runs_done_ += std::ssize(window);
  }

  void find_gradient(Dataset::Window batch, int thread) {
    Share& share = shares_[thread];
    const auto [first, last] = share_of(batch.size(), thread, plan_.threads);
    for (auto i = first; i < last; ++i) {
      if (i + 1 < last) {
        __builtin_prefetch(&batch[i + 1]->start);
        __builtin_prefetch(&batch[i + 1]->length);
      }
      share.loss += share.pass.forward(*batch[i]);
      share.pass.backward(share.gradient);
      for (int place = first_policy_place(*batch[i]); place < batch[i]->length;
           place += kPolicyStride) {
        policy_loss(state_.network, *batch[i], place, &share.gradient);
      }
    }
  }

  int first_policy_place(const Run& run) const {
    return static_cast<int>((run.targets[0] + state_.losses.size()) % kPolicyStride);
  }

  void descend(AdamStep step, int thread) {
    Parameters& total = shares_[thread].gradient;
    const auto [first, last] = share_of(total.all().size(), thread, plan_.threads);
    for (Share& other : shares_) {
      if (&other.gradient == &total) continue;
      float* __restrict to = total.row(0);
      float* __restrict from = other.gradient.row(0);
      for (auto i = first; i < last; ++i) to[i] += std::exchange(from[i], 0.0F);
    }
    const auto dense = std::clamp<std::size_t>(Parameters::kAttackRow * total.width(), first, last);
    step.apply(state_, total, first, dense);
    step.rate *= kDenseRateFactor;
    step.apply(state_, total, dense, last);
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
  std::vector<Share> shares_;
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
  const Dataset data(plan.data, observer.on_warning);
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
