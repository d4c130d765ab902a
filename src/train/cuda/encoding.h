// Between the program's types and those that the kernels read.
#pragma once

#include <memory>
#include <vector>

#include "eval/native/network.h"
#include "train/cuda/card.h"
#include "train/data/run.h"

namespace yomikiri::train::cuda {

std::unique_ptr<Tables> make_tables();

Position encode(const Board& board);
int encode(Move move);
Move decode(int move);

// The policy is to learn at none of its places.
Line encode(const Run& run);

// A network of ours that has a policy, laid out for the kernels. It must outlive this.
class PackedNetwork {
 public:
  explicit PackedNetwork(const NativeNetwork& network);

  PlayingNetwork view() const;

 private:
  const NativeNetwork& network_;
  int groups_;
  std::vector<Neurons> rows_;
  std::vector<OutputWeights> outputs_;
};

}  // namespace yomikiri::train::cuda
