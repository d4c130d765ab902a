#include "eval/native/network.h"

#include <fmt/core.h>

#include "eval/native/model.h"

namespace yomikiri {

NativeNetwork::NativeNetwork(const NativeFile& file)
    : output_bias(file.output_bias), divisor_(file.divisor), scale_(file.scale) {
  memory_.share_out([&](auto visit) {
    visit(output_weights, file.output_weights.size());
    visit(input_biases, file.input_biases.size());
    visit(input_weights, file.input_weights.size());
    visit(attack_weights, file.attack_weights.size());
  });
  std::ranges::copy(file.output_weights, output_weights.begin());
  std::ranges::copy(file.input_biases, input_biases.begin());
  std::ranges::copy(file.input_weights, input_weights.begin());
  std::ranges::copy(file.attack_weights, attack_weights.begin());
  if (!file.policy_weights.empty()) policy_.emplace(file.policy_weights);
}

std::string NativeNetwork::description() const {
  return fmt::format("Yomikiri {}x2-1", input_biases.size());
}

std::unique_ptr<PathNetwork> NativeNetwork::follow() const {
  return std::make_unique<Accumulators<NativeModel<simd::Best>>>(*this);
}

}  // namespace yomikiri
