#include "eval/native/network.h"

#include <fmt/core.h>

#include "eval/native/model.h"

namespace yomikiri {

OwnNetwork::OwnNetwork(const OwnFile& file)
    : output_bias(file.output_bias), divisor_(file.divisor) {
  memory_.share_out([&](auto visit) {
    visit(output_weights, file.output_weights.size());
    visit(input_biases, file.input_biases.size());
    visit(input_weights, file.input_weights.size());
  });
  std::ranges::copy(file.output_weights, output_weights.begin());
  std::ranges::copy(file.input_biases, input_biases.begin());
  std::ranges::copy(file.input_weights, input_weights.begin());
}

std::string OwnNetwork::description() const {
  return fmt::format("Yomikiri {}x2-1", input_biases.size());
}

std::unique_ptr<PathNetwork> OwnNetwork::follow() const {
  return std::make_unique<Accumulators<OwnModel<simd::Best>>>(*this);
}

}  // namespace yomikiri
