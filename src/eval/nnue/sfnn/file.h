// An SFNN file: an accumulator whose halves are multiplied, and several stacks of layers after it,
// of which the position chooses one.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/nnue/stored.h"

namespace yomikiri::nnue {

inline constexpr int kMaxSfnnWidth = 8192;
inline constexpr int kMaxSfnnOutputs = 32;  // Of a stack's first layer
inline constexpr int kSfnnOutputStep = 8;

// Here a king is a piece too. Each value is the number of inputs.
enum class SfnnFeatures {
  kKa2 = 1791,              // The pieces, and each king once more
  kHalfKa2 = 131949,        // The viewer's king square, combined with each piece
  kMirroredHalfKa2 = 73305  // The same, turned over when that king is on files 6 to 9
};

struct SfnnShape {
  SfnnFeatures features = SfnnFeatures::kKa2;
  int width = 0;  // Accumulator values per view
  int h1 = 0;     // Neurons of the two hidden layers
  int h2 = 0;
  int stacks = 0;

  // Then the first layer has one more output, which is added to the result.
  bool has_shortcut() const { return h1 % kSfnnOutputStep != 0; }
  int first_outputs() const { return round_up(h1, kSfnnOutputStep); }
};

// "SFNN K+A2 4096-8-64"
std::string to_string(const SfnnShape& shape);

// 16-bit values in signed LEB128, to be read once, in order.
class CompressedBlock {
 public:
  CompressedBlock() = default;
  explicit CompressedBlock(std::string_view bytes) : bytes_(bytes) {}

  void read(std::span<std::int16_t> values);
  void expect_end() const;

 private:
  std::string_view bytes_;
};

struct StoredStack {
  StoredLayer hidden1;
  StoredLayer hidden2;
  StoredLayer output;
};

// Points into the file's content.
struct SfnnFile {
  SfnnShape shape;
  CompressedBlock input_biases;
  CompressedBlock input_weights;  // A row for each input
  std::string_view progress;      // Empty, or the 32-bit bias and weights of a Progress
  std::vector<StoredStack> stacks;
};

inline bool is_sfnn(const Header& header) {
  return header.says("SFNN") || header.says("LayerStack");
}

SfnnFile parse_sfnn_file(const Header& header);

}  // namespace yomikiri::nnue
