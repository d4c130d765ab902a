#include "train/cpu/learner.h"

#include <barrier>
#include <utility>

#include "base/os/parallel.h"
#include "train/cpu/policy_pass.h"
#include "train/cpu/run_pass.h"

namespace yomikiri::train {
namespace {

void apply(AdamStep::Factors factors, float* __restrict weights, float* __restrict momentum,
           float* __restrict variance, float* __restrict gradient, std::size_t count) {
  for (std::size_t i = 0; i < count; ++i) {
    factors.apply(weights[i], momentum[i], variance[i], gradient[i]);
  }
}

class ThreadLearner final : public Learner {
 public:
  ThreadLearner(Checkpoint& state, int threads) : state_(state), threads_(threads) {
    for (int i = 0; i < threads; ++i) {
      shares_.push_back({RunPass(state.network), Parameters(state.network.width())});
    }
  }

  void learn(Dataset::Window window, const Course& course) override {
    std::barrier meeting(threads_);
    run_together(threads_, [&](int thread) {
      for (std::size_t at = 0; at < window.size(); at += course.batch_runs) {
        find_gradient(course.batch(window, at), thread);
        meeting.arrive_and_wait();
        descend(course.step_after(at), thread);
        if (thread == 0) course.on_batch(at);
        meeting.arrive_and_wait();
      }
    });
  }

  double finish_epoch() override { return take_loss(); }

  double loss_of(const std::deque<Run>& runs) override {
    run_in_parallel(threads_, [&](int thread) {
      Share& share = shares_[thread];
      const auto [first, last] = share_of(runs.size(), thread, threads_);
      for (auto i = first; i < last; ++i) share.loss += share.pass.forward(runs[i]);
    });
    return take_loss();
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

  void find_gradient(Dataset::Window batch, int thread) {
    Share& share = shares_[thread];
    const auto [first, last] = share_of(batch.size(), thread, threads_);
    for (auto i = first; i < last; ++i) {
      if (i + 1 < last) {
        __builtin_prefetch(&batch[i + 1]->start);
        __builtin_prefetch(&batch[i + 1]->length);
      }
      share.loss += share.pass.forward(*batch[i]);
      share.pass.backward(share.gradient);
      for (int place = first_policy_place(*batch[i], state_.losses.size());
           place < batch[i]->length; place += kPolicyStride) {
        policy_loss(state_.network, *batch[i], place, &share.gradient);
      }
    }
  }

  void descend(const AdamStep& step, int thread) {
    Parameters& total = shares_[thread].gradient;
    const auto [first, last] = share_of(total.all().size(), thread, threads_);
    for (Share& other : shares_) {
      if (&other.gradient == &total) continue;
      float* __restrict to = total.row(0);
      float* __restrict from = other.gradient.row(0);
      for (auto i = first; i < last; ++i) to[i] += std::exchange(from[i], 0.0F);
    }
    const auto move = [&](AdamStep::Factors factors, std::size_t from, std::size_t to) {
      apply(factors, state_.network.row(0) + from, state_.momentum.row(0) + from,
            state_.variance.row(0) + from, total.row(0) + from, to - from);
    };
    const auto rest = std::clamp<std::size_t>(Parameters::kAttackRow * total.width(), first, last);
    move(step.of_pieces(), first, rest);
    move(step.of_the_rest(), rest, last);
  }

  Checkpoint& state_;
  int threads_;
  std::vector<Share> shares_;
};

}  // namespace

std::unique_ptr<Learner> learner_on_threads(Checkpoint& state, int threads) {
  return std::make_unique<ThreadLearner>(state, threads);
}

}  // namespace yomikiri::train
