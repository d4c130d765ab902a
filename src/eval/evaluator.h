#pragma once

#include <memory>

#include "eval/material.h"
#include "eval/network.h"
#include "shogi/board.h"

namespace yomikiri {

// Follows one thread's path through a game tree and evaluates the positions on it.
class Evaluator {
 public:
  static constexpr int kMaxDepth = Path::kMaxDepth;

  // Without a network, the built-in one. The output of an nn.bin file is divided by `fv_scale`.
  explicit Evaluator(std::shared_ptr<const Network> network = nullptr,
                     int fv_scale = kDefaultFvScale);

  // Starts a new path at `root`.
  void reset(const Board& root);

  // Only records the move. A null move needs no push. At most kMaxDepth may be outstanding.
  void push(const Board& before, Move move) { path_.push(before, move); }
  void pop() { --path_.depth; }

  // For the side to move. `board` must be the position at the end of the path.
  int evaluate(const Board& board);

  // Null if the network has none, or a king is missing.
  const policy::Policy* policy() const { return has_kings_ ? policy_ : nullptr; }

 private:
  std::shared_ptr<const Network> network_;
  std::unique_ptr<PathNetwork> state_;
  const policy::Policy* policy_;
  int divisor_;
  bool has_kings_ = false;
  Path path_;
};

}  // namespace yomikiri
