#include "eval/nnue/sfnn/network.h"

#include <fmt/core.h>

#include "eval/nnue/sfnn/model.h"
#include "yomikiri/error.h"

namespace yomikiri::nnue {
namespace {

// The file does not say which rule chooses its stacks. Weights of progress mean progress.
Progress find_progress(const SfnnFile& file, std::optional<std::string_view> progress_file) {
  if (!file.progress.empty()) return Progress::from_section(file.progress);
  if (progress_file) return Progress::from_file(*progress_file);
  if (file.shape.stacks == kKingStacks) return {};
  throw InputError(fmt::format("it is an SFNN with {} stacks, which needs its {} beside it",
                               file.shape.stacks, kProgressName));
}

int row_count(SfnnFeatures features) {
  return features == SfnnFeatures::kKa2 ? input_count(FeatureSet::kKp) : static_cast<int>(features);
}

}  // namespace

SfnnNetwork::SfnnNetwork(SfnnFile file, std::optional<std::string_view> progress_file,
                         FvScale stated)
    : ScaledNetwork(stated),
      shape(file.shape),
      width(round_up(shape.width, kByteRowStep)),
      head_inputs(round_up(2 * shape.h1, Head::kStep)),
      head_neurons(round_up(shape.h2, Head::kStep)),
      progress(find_progress(file, progress_file)),
      stacks(shape.stacks) {
  allocate();
  read_inputs(file);
  for (int i = 0; i < shape.stacks; ++i) copy_stack(file.stacks[i], stacks[i]);
}

std::string SfnnNetwork::description() const {
  return fmt::format("{}, {} stacks by {}", to_string(shape), shape.stacks,
                     progress.weights.empty() ? "kings" : "progress");
}

std::unique_ptr<PathNetwork> SfnnNetwork::follow() const { return follow_sfnn<simd::Best>(*this); }

void SfnnNetwork::allocate() {
  memory_.share_out([this](auto visit) {
    for (Stack& stack : stacks) {
      visit(stack.weights, shape.first_outputs() * width);
      stack.head.for_each_array(visit, head_inputs, head_neurons);
    }
    visit(input_biases, width);
    visit(input_weights_, static_cast<std::size_t>(row_count(shape.features)) * width);
  });
}

// In the accumulator.
int SfnnNetwork::position_of(int neuron) const {
  const int half = neuron < shape.width / 2 ? 0 : 1;
  const int pair = neuron - half * shape.width / 2;
  return pair / 32 * 64 + half * 32 + pair % 32;
}

void SfnnNetwork::read_inputs(SfnnFile& file) {
  std::vector<std::int16_t> weights(shape.width);
  file.input_biases.read(weights);
  file.input_biases.expect_end();
  for (int i = 0; i < shape.width; ++i) input_biases[position_of(i)] = 2 * weights[i];

  const int rows = row_count(shape.features);
  const int first_merged = shape.features == SfnnFeatures::kKa2 ? kPieceNumbers : rows;
  std::vector<std::int16_t> any_king(first_merged < rows ? kSquareCount * shape.width : 0);
  for (int input = 0; input < rows; ++input) {
    if (input == first_merged) file.input_weights.read(any_king);
    file.input_weights.read(weights);
    if (input >= first_merged) {
      const int square = (input - first_merged) % kSquareCount;
      for (int i = 0; i < shape.width; ++i) weights[i] += any_king[square * shape.width + i];
    }
    append_row(weights);
  }
  file.input_weights.expect_end();
}

void SfnnNetwork::append_row(std::span<const std::int16_t> weights) {
  std::int8_t* bytes = &input_weights_[(outlier_starts_.size() - 1) * width];
  const int pairs = shape.width / 2;
  for (const int half : {0, 1}) {
    for (int pair = 0; pair < pairs; ++pair) {
      const int weight = weights[half * pairs + pair];
      if (weight == static_cast<std::int8_t>(weight)) {
        bytes[2 * pair + half] = static_cast<std::int8_t>(weight);
      } else {
        outliers_.push_back({static_cast<std::uint16_t>(position_of(half * pairs + pair)),
                             static_cast<std::int16_t>(2 * weight)});
      }
    }
  }
  outlier_starts_.push_back(outliers_.size());
}

void SfnnNetwork::copy_stack(const StoredStack& stored, Stack& stack) const {
  const int pairs = shape.width / 2;
  for (int output = 0; output < shape.first_outputs(); ++output) {
    stack.biases[output] = stored.hidden1.biases.at(0, output);
    const int place = output % kSfnnOutputStep;
    std::int8_t* group = &stack.weights[(output - place) * width];
    for (int column = 0; column < shape.width; ++column) {
      const int input = column / pairs * (width / 2) + column % pairs;
      group[(input / 64 * kSfnnOutputStep + place) * 64 + simd::packed_position(input % 64)] =
          stored.hidden1.weights.at(output, column);
    }
  }
  stack.head.copy(stored.hidden2, 2 * shape.h1, stored.output);
}

}  // namespace yomikiri::nnue
