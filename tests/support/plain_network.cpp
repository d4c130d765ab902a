#include "support/plain_network.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/random.h"

namespace yomikiri::test {

using nnue::round_up;

// Worked out from the order of the kinds, not from the tables under test.
std::vector<int> plain_piece_numbers(const Board& board, Color view,
                                     const std::function<int(Square)>& seen) {
  std::vector<int> inputs;
  int base = 1;
  for (const PieceType type : {kPawn, kLance, kKnight, kSilver, kGold, kBishop, kRook}) {
    for (const Color owner : {view, ~view}) {
      for (int k = 0; k < board.hand(owner).count(type); ++k) inputs.push_back(base + k);
      base += count_in_set(type) + 1;
    }
  }
  base = 90;
  for (const PieceType type :
       {kPawn, kLance, kKnight, kSilver, kGold, kBishop, kHorse, kRook, kDragon}) {
    for (const Color owner : {view, ~view}) {
      for (const Square square : board.pieces(owner)) {
        const PieceType actual = type_of(board.at(square));
        const bool golden = actual >= kProPawn && actual <= kProSilver;
        if ((golden ? kGold : actual) == type) inputs.push_back(base + seen(square));
      }
      base += 81;
    }
  }
  inputs.resize(38, 0);
  return inputs;
}

namespace {

std::vector<int> plain_inputs(FeatureSet features, const Board& board, Color view) {
  const auto turned = [view](Square square) { return view == kBlack ? square : 80 - square; };
  std::vector<int> inputs = plain_piece_numbers(board, view, turned);
  if (features == FeatureSet::kKp) {
    inputs.push_back(1548 + turned(board.king(view)));
    inputs.push_back(1629 + turned(board.king(~view)));
  } else {
    for (int& input : inputs) input += 1548 * turned(board.king(view));
  }
  return inputs;
}

}  // namespace

PlainNetwork::PlainNetwork(const Architecture& architecture, std::uint64_t seed)
    : architecture_(architecture),
      rows_(static_cast<std::size_t>(input_count(architecture.features) + 1) * architecture.l1) {
  Random random(seed);
  const auto within = [&](int limit) { return static_cast<int>(random.below(2 * limit)) - limit; };
  // The rare huge weights make the 16-bit sums wrap.
  for (std::int16_t& weight : rows_) weight = within(random.below(256) == 0 ? 32768 : 24);
  for (int i = 0; i < architecture.l1; ++i) rows_[i] = within(64) - 64;
  int inputs = 2 * architecture.l1;
  for (const int outputs : {architecture.l2, architecture.l3, 1}) {
    Layer layer{inputs, std::vector<std::int32_t>(outputs),
                std::vector<std::int8_t>(outputs * round_up(inputs, 32))};
    for (std::int32_t& bias : layer.biases) bias = 3000 + within(2000);
    for (std::int8_t& weight : layer.weights) weight = within(random.below(16) == 0 ? 128 : 12);
    layers_.push_back(layer);
    inputs = outputs;
  }
}

std::string PlainNetwork::description() const {
  const auto [features, l1, l2, l3] = architecture_;
  return fmt::format(
      "Features={0}[{1}->{2}x2],Network=AffineTransform[1<-{4}](ClippedReLU[{4}](AffineTransform["
      "{4}<-{3}](ClippedReLU[{3}](AffineTransform[{3}<-{5}](InputSlice[{5}(0:{5})])))))",
      features == FeatureSet::kKp ? "K+P" : "HalfKP(Friend)", input_count(features), l1, l2, l3,
      2 * l1);
}

std::string PlainNetwork::file(const std::string& text, std::array<std::uint32_t, 2> hashes) const {
  std::string bytes;
  append_numbers<std::uint32_t>(bytes, {0x7AF32F16, 0, static_cast<std::uint32_t>(text.size())});
  bytes += text;
  append_numbers<std::uint32_t>(bytes, {hashes[0]});
  append_numbers(bytes, rows_);
  append_numbers<std::uint32_t>(bytes, {hashes[1]});
  for (const Layer& layer : layers_) {
    append_numbers(bytes, layer.biases);
    append_numbers(bytes, layer.weights);
  }
  return bytes;
}

int PlainNetwork::output(const Board& board) const {
  const int l1 = architecture_.l1;
  std::vector<int> values;
  for (const Color view : {board.side(), ~board.side()}) {
    const std::vector<int> inputs = plain_inputs(architecture_.features, board, view);
    for (int i = 0; i < l1; ++i) {
      int sum = rows_[i];
      for (const int input : inputs) sum += rows_[(input + 1) * l1 + i];
      values.push_back(std::clamp<int>(static_cast<std::int16_t>(sum), 0, 127));
    }
  }
  std::vector<int> sums;
  for (const Layer& layer : layers_) {
    sums = layer.biases;
    for (std::size_t out = 0; out < sums.size(); ++out) {
      const std::int8_t* weights = &layer.weights[out * round_up(layer.inputs, 32)];
      for (int i = 0; i < layer.inputs; ++i) sums[out] += values[i] * weights[i];
    }
    values = sums;
    for (int& value : values) value = std::clamp(value >> 6, 0, 127);
  }
  return sums[0];
}

}  // namespace yomikiri::test
