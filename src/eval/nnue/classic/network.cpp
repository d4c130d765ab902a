#include "eval/nnue/classic/network.h"

#include "base/simd/scalar.h"
#include "eval/nnue/classic/model.h"
#include "eval/nnue/classic/neuron_order.h"

namespace yomikiri::nnue {

ClassicNetwork::ClassicNetwork(const ClassicFile& file, FvScale stated)
    : ScaledNetwork(stated),
      architecture(file.architecture),
      shape{round_up(architecture.l1, Shape::kAccumulatorStep),
            round_up(architecture.l2, Shape::kHiddenStep),
            round_up(architecture.l3, Shape::kHiddenStep)} {
  allocate();
  const std::vector<int> order = order_neurons(file);
  const int l1 = architecture.l1;
  for (int i = 0; i < l1; ++i) {
    input_biases[i] = file.input_biases.at(0, order[i]);
    const int packed = i / 64 * 64 + simd::packed_position(i % 64);
    hidden1.copy_input(file.hidden1, order[i], packed);
    hidden1.copy_input(file.hidden1, l1 + order[i], shape.l1 + packed);
  }
  for (int input = 0; input < input_count(architecture.features); ++input) {
    std::int16_t* row = &input_weights[static_cast<std::size_t>(input) * shape.l1];
    for (int i = 0; i < l1; ++i) row[i] = file.input_weights.at(input, order[i]);
  }
  hidden1.copy_biases(file.hidden1);
  head.copy(file.hidden2, architecture.l2, file.output);
}

void ClassicNetwork::allocate() {
  memory_.share_out([this](auto visit) {
    visit(hidden1.biases, shape.l2);
    visit(hidden1.weights, (2 * shape.l1 + 4) * shape.l2);
    head.for_each_array(visit, shape.l2, shape.l3);
    visit(input_biases, shape.l1);
    visit(input_weights, static_cast<std::size_t>(input_count(architecture.features)) * shape.l1);
  });
}

std::unique_ptr<PathNetwork> ClassicNetwork::follow() const {
  using Standard = FixedShape<256, 32, 32>;
  return Standard::fits(shape) ? follow_classic<simd::Best, Standard>(*this)
                               : follow_classic<simd::Best, Shape>(*this);
}

}  // namespace yomikiri::nnue
