#include "eval/nnue/network.h"

#include "base/simd/scalar.h"
#include "eval/nnue/model.h"
#include "eval/nnue/neuron_order.h"

namespace yomikiri {
namespace {

// Copies the weights of the file's input `from` to the layer's input `to`.
void copy_input(const StoredLayer& stored, int from, const HiddenLayer& layer, int to) {
  const std::size_t group = to / 4 * 4 * layer.biases.size();
  for (std::size_t output = 0; output < stored.biases.columns; ++output) {
    layer.weights[group + 4 * output + to % 4] = stored.weights.at(output, from);
  }
}

void copy_biases(const StoredLayer& stored, const HiddenLayer& layer) {
  for (std::size_t i = 0; i < stored.biases.columns; ++i) layer.biases[i] = stored.biases.at(0, i);
}

}  // namespace

NnNetwork::NnNetwork(const NnFile& file)
    : architecture(file.architecture),
      shape{round_up(architecture.l1, Shape::kAccumulatorStep),
            round_up(architecture.l2, Shape::kHiddenStep),
            round_up(architecture.l3, Shape::kHiddenStep)} {
  allocate();
  const std::vector<int> order = order_neurons(file);
  const int l1 = architecture.l1;
  for (int i = 0; i < l1; ++i) {
    input_biases[i] = file.input_biases.at(0, order[i]);
    const int packed = i / 64 * 64 + simd::packed_position(i % 64);
    copy_input(file.hidden1, order[i], hidden1, packed);
    copy_input(file.hidden1, l1 + order[i], hidden1, shape.l1 + packed);
  }
  for (int input = 0; input < input_count(architecture.features); ++input) {
    std::int16_t* row = &input_weights[static_cast<std::size_t>(input) * shape.l1];
    for (int i = 0; i < l1; ++i) row[i] = file.input_weights.at(input, order[i]);
  }
  copy_biases(file.hidden1, hidden1);
  copy_biases(file.hidden2, hidden2);
  for (int i = 0; i < architecture.l2; ++i) copy_input(file.hidden2, i, hidden2, i);
  for (int i = 0; i < architecture.l3; ++i) output_weights[i] = int{file.output.weights.at(0, i)};
  output_bias = file.output.biases.at(0, 0);
}

void NnNetwork::allocate() {
  memory_.share_out([this](auto visit) {
    visit(hidden1.biases, shape.l2);
    visit(hidden1.weights, (2 * shape.l1 + 4) * shape.l2);
    visit(hidden2.biases, shape.l3);
    visit(hidden2.weights, shape.l2 * shape.l3);
    visit(output_weights, shape.l3);
    visit(input_biases, shape.l1);
    visit(input_weights, static_cast<std::size_t>(input_count(architecture.features)) * shape.l1);
  });
}

std::unique_ptr<PathNetwork> NnNetwork::follow() const {
  using Standard = FixedShape<256, 32, 32>;
  return Standard::fits(shape) ? follow_nn<simd::Best, Standard>(*this)
                               : follow_nn<simd::Best, Shape>(*this);
}

}  // namespace yomikiri
