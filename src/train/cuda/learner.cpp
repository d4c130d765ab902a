#include "train/cuda/learner.h"

#include <future>

#include "base/os/parallel.h"
#include "train/cuda/device.h"
#include "train/cuda/encoding.h"

namespace yomikiri::train {
namespace {

// Of one launch; each takes memory for its neurons.
constexpr std::size_t kMostLines = 8192;

class DeviceLearner final : public Learner {
 public:
  DeviceLearner(Checkpoint& state, Device& device, int threads)
      : state_(state), device_(device), threads_(threads) {
    device_.call(&cuda::Card::admit, pupil());
  }

  // While the card learns one stretch of batches, the threads encode the next.
  void learn(Dataset::Window window, const Course& course) override {
    const std::size_t stretch = course.batch_runs * (16 * kMostLines / course.batch_runs + 1);
    const auto prepare = [&](std::size_t first) {
      const Dataset::Window rest = window.subspan(std::min(first, window.size()));
      return std::async(std::launch::async, [this, rest, stretch] {
        return lines_of(rest.first(std::min(stretch, rest.size())));
      });
    };
    auto next = prepare(0);
    for (std::size_t first = 0; first < window.size(); first += stretch) {
      const std::vector<cuda::Line> lines = next.get();
      next = prepare(first + stretch);
      for (std::size_t at = 0; at < lines.size(); at += course.batch_runs) {
        study(std::span(lines).subspan(at, course.batch(window, first + at).size()), true);
        device_.call(&cuda::Card::descend, course.step_after(first + at));
        course.on_batch(first + at);
      }
    }
  }

  double finish_epoch() override {
    device_.call(&cuda::Card::report, pupil());
    return take_loss();
  }

  double loss_of(const std::deque<Run>& runs) override {
    std::vector<const Run*> window;
    window.reserve(runs.size());
    for (const Run& run : runs) window.push_back(&run);
    study(lines_of(window), false);
    return take_loss();
  }

 private:
  cuda::Pupil pupil() const {
    return {state_.network.width(), state_.network.all(), state_.momentum.all(),
            state_.variance.all()};
  }

  double take_loss() {
    double loss = 0;
    device_.call(&cuda::Card::take_loss, loss);
    return loss;
  }

  std::vector<cuda::Line> lines_of(Dataset::Window runs) const {
    std::vector<cuda::Line> lines(runs.size());
    run_in_parallel(threads_, [&](int thread) {
      const auto [first, last] = share_of(runs.size(), thread, threads_);
      for (auto i = first; i < last; ++i) {
        lines[i] = cuda::encode(*runs[i]);
        for (int place = first_policy_place(*runs[i], state_.losses.size());
             place < runs[i]->length; place += kPolicyStride) {
          lines[i].policy_places |= 1 << place;
        }
      }
    });
    return lines;
  }

  void study(std::span<const cuda::Line> lines, bool learning) {
    for (std::size_t at = 0; at < lines.size(); at += kMostLines) {
      device_.call(&cuda::Card::study, lines.subspan(at, std::min(kMostLines, lines.size() - at)),
                   learning);
    }
  }

  Checkpoint& state_;
  Device& device_;
  int threads_;
};

}  // namespace

std::unique_ptr<Learner> learner_on_device(Checkpoint& state, Device& device, int threads) {
  return std::make_unique<DeviceLearner>(state, device, threads);
}

}  // namespace yomikiri::train
