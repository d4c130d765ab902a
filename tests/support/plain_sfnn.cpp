#include "support/plain_sfnn.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

#include "base/random.h"
#include "support/files.h"
#include "support/plain_network.h"

namespace yomikiri::test {
namespace {

using nnue::SfnnFeatures;

// The numbers of Python's random.Random(1), from which the vectors' networks were first made. It
// is Matsumoto and Nishimura's MT19937, seeded from an array.
class PythonRandom {
  struct Seed {
    using result_type = std::uint32_t;

    void generate(std::uint32_t* state, const std::uint32_t* end) const {
      const auto size = static_cast<std::uint32_t>(end - state);
      const auto mixed = [&](std::uint32_t i) { return state[i - 1] ^ state[i - 1] >> 30; };
      state[0] = 19650218;
      for (std::uint32_t i = 1; i < size; ++i) state[i] = 1812433253 * mixed(i) + i;
      for (std::uint32_t step = 0; step < 2 * size - 1; ++step) {
        const std::uint32_t i = 1 + step % (size - 1);
        state[i] = step < size ? (state[i] ^ mixed(i) * 1664525) + 1
                               : (state[i] ^ mixed(i) * 1566083941) - i;
        if (i == size - 1) state[0] = state[i];
      }
      state[0] = 0x80000000;
    }
  };

 public:
  template <typename Number>
  std::vector<Number> numbers(std::size_t count, int low, int high) {
    std::vector<Number> result(count);
    for (Number& number : result) {
      const std::uint64_t upper = twister_() >> 5;
      const double fraction = static_cast<double>(upper << 26 | twister_() >> 6) * 0x1p-53;
      number = low + static_cast<int>(fraction * (high - low + 1));
    }
    return result;
  }

 private:
  Seed seed_;
  std::mt19937 twister_{seed_};
};

void append_block(std::string& file, const std::vector<std::int16_t>& values) {
  std::string bytes;
  for (int value : values) {
    for (; value < -64 || value > 63; value >>= 7) bytes += static_cast<char>(value | 128);
    bytes += static_cast<char>(value & 127);
  }
  file += "COMPRESSED_LEB128";
  append_numbers<std::uint32_t>(file, {static_cast<std::uint32_t>(bytes.size())});
  file += bytes;
}

int turned_for(Color view, Square square) { return view == kBlack ? square : 80 - square; }

}  // namespace

PlainSfnn::PlainSfnn(const nnue::SfnnShape& shape, Stacks stacks) : shape_(shape), stacks_(stacks) {
  PythonRandom random;
  biases_ = random.numbers<std::int16_t>(shape.width, -20, 130);
  weights_ = random.numbers<std::int16_t>(static_cast<int>(shape.features) * shape.width, -12, 12);
  if (stacks != kByKings) progress_ = random.numbers<std::int32_t>(81 * 1548, -20000, 20000);
  const auto add_layer = [&](int outputs, int columns, int limit) {
    Layer& layer = layers_.emplace_back();
    layer.biases = random.numbers<std::int32_t>(outputs, -3000, 3000);
    for (int i = 0; i < outputs; ++i) {
      layer.rows.push_back(random.numbers<std::int8_t>(columns, -limit, limit));
    }
  };
  for (int i = 0; i < shape.stacks; ++i) {
    add_layer(shape.h1 + (shape.h1 % 8 == 7 ? 1 : 0), shape.width, 12);
    add_layer(shape.h2, 2 * shape.h1, 40);
    add_layer(1, shape.h2, 60);
  }
}

void PlainSfnn::add_outliers() {
  Random random(1);
  for (std::size_t at = 0; at < weights_.size(); at += 1 + random.below(100)) {
    const int limit = random.below(8) == 0 ? 32768 : 200;
    weights_[at] = static_cast<int>(random.below(2 * limit)) - limit;
  }
  for (Layer& layer : layers_) {
    for (auto& row : layer.rows) row[random.below(row.size())] = random.below(2) == 0 ? -128 : 127;
  }
}

std::string PlainSfnn::description() const {
  const char* name = shape_.features == SfnnFeatures::kKa2       ? "K-A2"
                     : shape_.features == SfnnFeatures::kHalfKa2 ? "HalfKA2"
                                                                 : "HalfKA_hm2";
  return fmt::format(
      "ModelType=SFNNWithoutPsqt;Features={0}(Friend)[{1}->{2}x2],Network=SFNN-{2}{{LayerStack={3}}"
      "}",
      name, static_cast<int>(shape_.features), shape_.width, shape_.stacks);
}

std::string PlainSfnn::file(const std::string& text) const {
  constexpr std::uint32_t kProgressHash = 0x6F50524F;
  const std::uint32_t hash = 0x3C203B32 ^ (stacks_ == kProgressInside ? kProgressHash : 0);
  std::string bytes;
  append_numbers<std::uint32_t>(bytes, {0x7AF32F16, hash, static_cast<std::uint32_t>(text.size())});
  bytes += text;
  append_numbers<std::uint32_t>(bytes, {0x5F134AB8});
  append_block(bytes, biases_);
  append_block(bytes, weights_);
  if (stacks_ == kProgressInside) {
    append_numbers<std::uint32_t>(bytes, {kProgressHash, 0});
    append_numbers(bytes, progress_);
  }
  for (std::size_t i = 0; i < layers_.size(); ++i) {
    if (i % 3 == 0) append_numbers<std::uint32_t>(bytes, {0x6333718A});
    append_numbers(bytes, layers_[i].biases);
    for (const auto& row : layers_[i].rows) {
      append_numbers(bytes, row);
      bytes.append(-row.size() % 32, '\0');
    }
  }
  return bytes;
}

std::string PlainSfnn::progress_file() const {
  std::string bytes;
  for (const std::int32_t weight : progress_) append_numbers<double>(bytes, {weight / 65536.0});
  return bytes;
}

std::vector<int> PlainSfnn::inputs(const Board& board, Color view) const {
  const bool is_mirrored =
      shape_.features == SfnnFeatures::kMirroredHalfKa2 && turned_for(view, board.king(view)) >= 45;
  const auto seen = [&](Square square) {
    const int turned = turned_for(view, square);
    return is_mirrored ? (8 - turned / 9) * 9 + turned % 9 : turned;
  };
  const int ours = seen(board.king(view));
  const int theirs = seen(board.king(~view));
  std::vector<int> result = plain_piece_numbers(board, view, seen);
  result.insert(result.end(), {1548 + ours, 1548 + theirs});
  if (shape_.features == SfnnFeatures::kKa2) {
    result.insert(result.end(), {1629 + ours, 1710 + theirs});
  } else {
    for (int& input : result) input += 1629 * ours;
  }
  return result;
}

int PlainSfnn::stack(const Board& board) const {
  if (stacks_ == kByKings) {
    const auto zone = [&](Color color) { return turned_for(color, board.king(color)) % 9 / 3; };
    return 3 * zone(board.side()) + zone(~board.side());
  }
  int sum = 0;
  for (const Color view : kColors) {
    const auto seen = [view](Square square) { return turned_for(view, square); };
    for (const int number : plain_piece_numbers(board, view, seen)) {
      sum += progress_[1548 * seen(board.king(view)) + number];
    }
  }
  return std::ranges::count_if(std::array{-127527, -71999, -33477, 0, 33477, 71999, 127527},
                               [sum](int start) { return sum >= start; });
}

std::vector<int> PlainSfnn::Layer::apply(const std::vector<int>& inputs) const {
  std::vector<int> sums = biases;
  for (std::size_t out = 0; out < sums.size(); ++out) {
    for (std::size_t i = 0; i < inputs.size(); ++i) sums[out] += rows[out][i] * inputs[i];
  }
  return sums;
}

int PlainSfnn::output(const Board& board) const {
  const int width = shape_.width;
  std::vector<int> products;
  for (const Color view : {board.side(), ~board.side()}) {
    std::vector<int> sums(biases_.begin(), biases_.end());
    for (const int input : inputs(board, view)) {
      for (int i = 0; i < width; ++i) sums[i] += weights_[input * width + i];
    }
    for (int& sum : sums) sum = std::clamp<int>(static_cast<std::int16_t>(2 * sum), 0, 254);
    for (int i = 0; i < width / 2; ++i) products.push_back(sums[i] * sums[width / 2 + i] >> 9);
  }
  const Layer* layers = &layers_[3 * stack(board)];
  const std::vector<int> first = layers[0].apply(products);
  std::vector<int> values(2 * shape_.h1);
  for (int i = 0; i < shape_.h1; ++i) {
    values[i] = std::min<std::int64_t>(std::int64_t{first[i]} * first[i] >> 19, 127);
    values[shape_.h1 + i] = std::clamp(first[i] >> 6, 0, 127);
  }
  values = layers[1].apply(values);
  for (int& value : values) value = std::clamp(value >> 6, 0, 127);
  return layers[2].apply(values)[0] + (std::ssize(first) > shape_.h1 ? first.back() : 0);
}

std::vector<std::vector<std::string>> sfnn_vectors() {
  return read_tsv(YOMIKIRI_SOURCE_DIR "/tests/eval/sfnn_vectors.tsv", true);
}

}  // namespace yomikiri::test
