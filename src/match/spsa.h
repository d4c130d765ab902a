// Simultaneous perturbation stochastic approximation. In each pair of games, one side has every
// parameter nudged up or down at random and the other side has the opposite; the values then move
// toward the winner's.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/declared_option.h"
#include "client/usi_replies.h"
#include "match/journal.h"
#include "match/settings.h"

namespace yomikiri::match {

struct TunedParameter {
  std::string name;
  double start = 0;
  double min = 0;
  double max = 0;
  double nudge = 1;  // In the last pair; earlier ones are larger
  double value = 0;
};

// A request is NAME, PREFIX* or NAME=START,MIN,MAX,NUDGE. The short forms start from the value in
// `given` or the default, keep the option's range, and nudge by a twentieth of it. Throws
// InputError.
std::vector<TunedParameter> choose_parameters(const std::vector<std::string>& requests,
                                              const std::vector<DeclaredOption>& declared,
                                              const Options& given);

// The arithmetic. Its state follows from the steps and their order, so a journal can rebuild it.
class Spsa {
 public:
  // In the last pair, a lead of one game moves a value by `rate` times its nudge.
  Spsa(std::vector<TunedParameter> parameters, std::int64_t pairs, double rate, std::uint64_t seed)
      : parameters_(std::move(parameters)), pairs_(pairs), rate_(rate), seed_(seed) {}

  // The options of the two sides in that pair.
  std::array<Options, 2> sides(std::int64_t pair) const;
  void apply(const SpsaStep& step);

  const std::vector<TunedParameter>& parameters() const { return parameters_; }
  std::int64_t pairs_played() const { return pairs_played_; }
  std::int64_t faults() const { return faults_; }

 private:
  struct Perturbation {
    double offset;
    double rounding;  // In [0, 1)
  };

  std::vector<Perturbation> perturbations(std::int64_t pair) const;
  double nudge_scale(std::int64_t pair) const;

  std::vector<TunedParameter> parameters_;
  std::int64_t pairs_;
  double rate_;
  std::uint64_t seed_;
  std::int64_t pairs_played_ = 0;
  std::int64_t faults_ = 0;
};

struct SpsaPlan {
  EngineSpec engine;
  Conditions conditions;
  std::vector<std::string> requests;
  std::int64_t pairs = 10'000;
  double rate = 0.002;
  std::optional<std::filesystem::path> journal;
  int concurrency = 1;
};

// Plays the pairs that the journal lacks. `on_pair` is never called from two threads at once.
// Throws InputError.
Spsa tune(const SpsaPlan& plan, const std::function<void(const Spsa&)>& on_pair);

}  // namespace yomikiri::match
