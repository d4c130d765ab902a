// The file of one of our own networks; docs/training.md gives its layout.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

inline constexpr int kOwnWidthStep = 64;
inline constexpr int kMaxOwnWidth = 2048;
inline constexpr int kFullActivation = 255;  // What 1.0 is in the first layer
inline constexpr int kMaxOutputWeight = 127;

constexpr bool is_own_width(std::int64_t width) {
  return width > 0 && width <= kMaxOwnWidth && width % kOwnWidthStep == 0;
}

// The evaluation is (output_bias + the sum of clamp(accumulator, 0, 255)^2 * output_weight) /
// divisor.
struct OwnFile {
  int width = 0;
  std::int32_t divisor = 1;
  std::int32_t output_bias = 0;
  std::vector<std::int16_t> output_weights;  // The side to move's, then the other's
  std::vector<std::int16_t> input_biases;
  std::vector<std::int16_t> input_weights;  // A row for each input

  bool operator==(const OwnFile&) const = default;
};

bool is_own_file(std::string_view content);

// Throws InputError, saying what is wrong with the file called `name`.
OwnFile parse_own_file(std::string_view content, std::string_view name);

std::string to_bytes(const OwnFile& file);

// Throws InputError.
OwnFile read_own_file(const std::filesystem::path& path);

}  // namespace yomikiri
