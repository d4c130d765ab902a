// A classic nn.bin file: K-P or HalfKP inputs, an accumulator and two hidden layers.
#pragma once

#include <cstdint>
#include <string>

#include "eval/nnue/features.h"
#include "eval/nnue/stored.h"

namespace yomikiri::nnue {

inline constexpr int kMaxAccumulatorSize = 4096;

struct Architecture {
  FeatureSet features = FeatureSet::kKp;
  int l1 = 0;  // Accumulator values per view
  int l2 = 0;  // Neurons of the two hidden layers
  int l3 = 0;
};

// "HalfKP 256x2-32-32"
std::string to_string(const Architecture& architecture);

// Points into the file's content.
struct ClassicFile {
  Architecture architecture;
  StoredMatrix<std::int16_t> input_biases;   // One row
  StoredMatrix<std::int16_t> input_weights;  // A row for each input
  StoredLayer hidden1;
  StoredLayer hidden2;
  StoredLayer output;
};

ClassicFile parse_classic_file(const Header& header);

}  // namespace yomikiri::nnue
