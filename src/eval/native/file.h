// The file of one of our own networks; docs/network.md gives its layout.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "eval/network.h"

namespace yomikiri {

inline constexpr int kNativeWidthStep = 64;
inline constexpr int kMaxNativeWidth = 2048;
inline constexpr int kFullActivation = 255;  // What 1.0 is in the first layer
inline constexpr int kMaxOutputWeight = 127;

constexpr bool is_native_width(std::int64_t width) {
  return width > 0 && width <= kMaxNativeWidth && width % kNativeWidthStep == 0;
}

// The evaluation is (output_bias + the sum of clamp(accumulator, 0, 255)^2 * output_weight) /
// divisor.
struct NativeFile {
  int width = 0;
  std::int32_t divisor = 1;
  std::int32_t output_bias = 0;
  std::vector<std::int16_t> output_weights;  // The side to move's, then the other's
  std::vector<std::int16_t> input_biases;
  std::vector<std::int16_t> input_weights;  // A row for each input of a piece

  // A file of version 1 has none of these.
  std::int32_t scale = kStandardScale;         // The evaluation that is worth one unit of log-odds
  std::vector<std::int16_t> attack_weights{};  // A row for each of the AttackInputs
  std::vector<std::int16_t> policy_weights{};

  bool operator==(const NativeFile&) const = default;
};

bool is_native_file(std::string_view content);

// Throws InputError, saying what is wrong with the file called `name`.
NativeFile parse_native_file(std::string_view content, std::string_view name);

std::string to_bytes(const NativeFile& file);

// Throws InputError.
NativeFile read_native_file(const std::filesystem::path& path);

}  // namespace yomikiri
