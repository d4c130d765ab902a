// YaneuraOu's network file, nn.bin.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "eval/nnue/features.h"

namespace yomikiri {

inline constexpr int kMaxAccumulatorSize = 4096;
inline constexpr int kMaxHiddenSize = 256;

constexpr int round_up(int size, int multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

struct Architecture {
  FeatureSet features = FeatureSet::kKp;
  int l1 = 0;  // Accumulator values per view
  int l2 = 0;  // Neurons of the two hidden layers
  int l3 = 0;
};

// "HalfKP 256x2-32-32"
std::string to_string(const Architecture& architecture);

// A matrix inside a file, where nothing is aligned.
template <typename Number>
struct StoredMatrix {
  const char* bytes = nullptr;
  std::size_t columns = 0;

  Number at(std::size_t row, std::size_t column) const {
    Number number;
    std::memcpy(&number, bytes + (row * columns + column) * sizeof number, sizeof number);
    return number;
  }
};

struct StoredLayer {
  StoredMatrix<std::int32_t> biases;  // One row
  StoredMatrix<std::int8_t> weights;  // A row for each output
};

// Points into the file's content.
struct NnFile {
  Architecture architecture;
  StoredMatrix<std::int16_t> input_biases;   // One row
  StoredMatrix<std::int16_t> input_weights;  // A row for each input
  StoredLayer hidden1;
  StoredLayer hidden2;
  StoredLayer output;
};

// Throws InputError, saying what is wrong with the file called `name`.
NnFile parse_nn_file(std::string_view content, std::string_view name);

}  // namespace yomikiri
