// Random networks, and the plainest way to evaluate one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "eval/nnue/file.h"

namespace yomikiri::test {

class PlainNetwork {
 public:
  PlainNetwork(const Architecture& architecture, std::uint64_t seed);

  std::string description() const;

  // As an nn.bin file.
  std::string file(const std::string& text) const;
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
