// Random networks, and the plainest way to evaluate one.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "eval/nnue/classic/file.h"

namespace yomikiri::test {

using nnue::Architecture;
using nnue::FeatureSet;

// The 38 numbers of the pieces but the kings, with each square given by `seen`.
std::vector<int> plain_piece_numbers(const Board& board, Color view,
                                     const std::function<int(Square)>& seen);

template <typename Number>
void append_numbers(std::string& file, const std::vector<Number>& numbers) {
  file.append(reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number));
}

class PlainNetwork {
 public:
  PlainNetwork(const Architecture& architecture, std::uint64_t seed);

  std::string description() const;

  // As an nn.bin file, with the hashes of its transformer and of its layers.
  std::string file(const std::string& text, std::array<std::uint32_t, 2> hashes = {}) const;
  std::string file() const { return file(description()); }

  // Before FV_SCALE.
  int output(const Board& board) const;

 private:
  struct Layer {
    int inputs;
    std::vector<std::int32_t> biases;
    std::vector<std::int8_t> weights;  // Padded as in the file, and the padding is not zero
  };

  Architecture architecture_;
  std::vector<std::int16_t> rows_;  // The biases, then a row for each input
  std::vector<Layer> layers_;
};

}  // namespace yomikiri::test
