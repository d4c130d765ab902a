// A random SFNN, and the plainest way to evaluate one.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "eval/nnue/sfnn/file.h"
#include "shogi/board.h"

namespace yomikiri::test {

class PlainSfnn {
 public:
  enum Stacks { kByKings, kProgressBeside, kProgressInside };

  // The weights follow from the shape. tests/eval/sfnn_vectors.tsv rests on them.
  PlainSfnn(const nnue::SfnnShape& shape, Stacks stacks);

  // Makes some weights too large for a byte, and a few so large that the sums wrap.
  void add_outliers();

  std::string description() const;
  std::string file(const std::string& text) const;
  std::string file() const { return file(description()); }
  std::string progress_file() const;

  // Before FV_SCALE.
  int output(const Board& board) const;

 private:
  struct Layer {
    std::vector<int> apply(const std::vector<int>& inputs) const;

    std::vector<std::vector<std::int8_t>> rows;
    std::vector<std::int32_t> biases;
  };

  std::vector<int> inputs(const Board& board, Color view) const;
  int stack(const Board& board) const;

  nnue::SfnnShape shape_;
  Stacks stacks_;
  std::vector<std::int16_t> biases_;
  std::vector<std::int16_t> weights_;
  std::vector<std::int32_t> progress_;
  std::vector<Layer> layers_;  // Three for each stack
};

// The rows of tests/eval/sfnn_vectors.tsv.
std::vector<std::vector<std::string>> sfnn_vectors();

}  // namespace yomikiri::test
