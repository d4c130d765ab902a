#include "train/parameters.h"

#include <algorithm>
#include <cmath>

namespace yomikiri::train {
namespace {

constexpr float kFullSquare = kFullActivation * kFullActivation;
constexpr float kPolicyFactor = Parameters::kPolicyGain * policy::kLogitScale;

std::vector<std::int16_t> rounded(const float* first, const float* last, float factor) {
  std::vector<std::int16_t> numbers;
  for (const float value : std::span(first, last)) {
    numbers.push_back(static_cast<std::int16_t>(std::lround(value * factor)));
  }
  return numbers;
}

void copy_divided(const std::vector<std::int16_t>& numbers, float factor, float* to) {
  for (const std::int16_t number : numbers) *to++ = static_cast<float>(number) / factor;
}

float output_factor(int divisor, int scale) {
  return static_cast<float>(divisor) * static_cast<float>(scale) / kFullSquare;
}

}  // namespace

Parameters widened(const Parameters& network, int width, Random random) {
  constexpr float kSpread = 0.02F;
  constexpr float kBias = 0.25F;  // New neurons start where they have a slope.
  Parameters wide(width);
  for (int row = 0; row < Parameters::kRows; ++row) {
    if (network.width() > 0) std::copy_n(network.row(row), network.width(), wide.row(row));
    for (int i = network.width(); i < width && row <= Parameters::kBiasRow; ++i) {
      const auto noise = static_cast<float>(2 * random.fraction() - 1);
      wide.row(row)[i] = row == Parameters::kBiasRow ? kBias : kSpread * noise;
    }
  }
  if (network.width() > 0) {
    std::copy_n(network.policy_row(0), Parameters::kPolicyWeights, wide.policy_row(0));
  }
  return wide;
}

NativeFile quantised(const Parameters& network, int scale) {
  const float* output = network.row(Parameters::kOutputRow);
  const float* output_bias = network.row(Parameters::kOutputBiasRow);
  // A floor for the largest weight keeps the sum of a wide layer within 32 bits.
  float largest = 0.5F;
  for (const float weight : std::span(output, output_bias))
    largest = std::max(largest, std::abs(weight));

  NativeFile file;
  file.width = network.width();
  file.divisor = static_cast<int>(kMaxOutputWeight / largest / output_factor(1, scale));
  file.scale = scale;
  const float factor = output_factor(file.divisor, scale);
  file.output_bias = static_cast<int>(std::lround(*output_bias * factor * kFullSquare));
  file.output_weights = rounded(output, output_bias, factor);
  file.input_biases = rounded(network.row(Parameters::kBiasRow), output, kFullActivation);
  file.input_weights = rounded(network.row(0), network.row(Parameters::kBiasRow), kFullActivation);
  file.attack_weights =
      rounded(network.row(Parameters::kAttackRow), network.row(Parameters::kRows), kFullActivation);
  const float* policy = network.policy_row(0);
  file.policy_weights = rounded(policy, policy + Parameters::kPolicyWeights, kPolicyFactor);
  return file;
}

Parameters dequantised(const NativeFile& file) {
  Parameters network(file.width);
  const float factor = output_factor(file.divisor, file.scale);
  copy_divided(file.attack_weights, kFullActivation, network.row(Parameters::kAttackRow));
  copy_divided(file.policy_weights, kPolicyFactor, network.policy_row(0));
  copy_divided(file.input_weights, kFullActivation, network.row(0));
  copy_divided(file.input_biases, kFullActivation, network.row(Parameters::kBiasRow));
  copy_divided(file.output_weights, factor, network.row(Parameters::kOutputRow));
  *network.row(Parameters::kOutputBiasRow) =
      static_cast<float>(file.output_bias) / (factor * kFullSquare);
  return network;
}

}  // namespace yomikiri::train
