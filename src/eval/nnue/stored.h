// What every nn.bin file has: a header with a description, and matrices of numbers.
// All that reads one throws InputError with the bare cause, and parse_network() adds the name.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri::nnue {

inline constexpr int kMaxHiddenSize = 256;
inline constexpr std::size_t kHashBytes = 4;

constexpr int round_up(int size, int multiple) {
  return (size + multiple - 1) / multiple * multiple;
}

// The views point into the file's content.
struct Header {
  std::uint32_t hash = 0;
  std::string_view description;
  std::string_view body;  // All that follows

  bool says(std::string_view word) const { return description.find(word) != description.npos; }

  // The numbers on both sides of each `arrow`, as in "[32<-512]".
  std::vector<std::array<int, 2>> numbers_around(std::string_view arrow) const;

  // The digits after `key`, as in "LayerStack=9".
  std::optional<int> number_after(std::string_view key) const;

  // For a message: "'HalfKPE9(Friend)', with 1128492 inputs".
  std::string name_features(int inputs) const;
};

Header parse_header(std::string_view content);

// A matrix inside a file, where nothing is aligned.
template <typename Number>
struct StoredMatrix {
  const char* bytes = nullptr;
  std::size_t columns = 0;

  // Steps `next` past it.
  static StoredMatrix take(const char*& next, std::size_t rows, std::size_t columns) {
    const StoredMatrix matrix{next, columns};
    next += rows * columns * sizeof(Number);
    return matrix;
  }

  Number at(std::size_t row, std::size_t column) const {
    Number number;
    std::memcpy(&number, bytes + (row * columns + column) * sizeof number, sizeof number);
    return number;
  }
};

inline std::uint32_t word_at(const char* bytes) {
  return StoredMatrix<std::uint32_t>{bytes, 1}.at(0, 0);
}

struct StoredLayer {
  static constexpr std::size_t columns(int inputs) { return round_up(inputs, 32); }
  static constexpr std::size_t bytes(int inputs, int outputs) {
    return outputs * (4 + columns(inputs));
  }
  static StoredLayer take(const char*& next, int inputs, int outputs) {
    return {StoredMatrix<std::int32_t>::take(next, 1, outputs),
            StoredMatrix<std::int8_t>::take(next, outputs, columns(inputs))};
  }

  std::size_t outputs() const { return biases.columns; }

  StoredMatrix<std::int32_t> biases;  // One row
  StoredMatrix<std::int8_t> weights;  // A row for each output
};

}  // namespace yomikiri::nnue
