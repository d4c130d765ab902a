#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>

#include "eval/material.h"
#include "shogi/board.h"

namespace yomikiri {

inline constexpr int kDefaultFvScale = 16;
inline constexpr int kMaxFvScale = 128;

// Immutable, so any number of threads and engines may share one.
class Network;

// Reads an nn.bin file. Throws InputError, naming the file and what is wrong with it.
std::shared_ptr<const Network> load_network(const std::filesystem::path& path);

// Follows one thread's path through a game tree and evaluates the positions on it.
class Evaluator {
 public:
  static constexpr int kMaxDepth = 256;

  // Without a network, the built-in evaluation. A network's output is divided by `fv_scale`.
  explicit Evaluator(std::shared_ptr<const Network> network = nullptr,
                     int fv_scale = kDefaultFvScale);
  Evaluator(Evaluator&&) noexcept;
  Evaluator& operator=(Evaluator&&) noexcept;
  ~Evaluator();

  // Starts a new path at `root`.
  void reset(const Board& root);

  // Only records the move. A null move needs no push. At most kMaxDepth may be outstanding.
  void push(const Board& before, Move move);
  void pop();

  // For the side to move. `board` must be the position at the end of the path.
  int evaluate(const Board& board);
};

}  // namespace yomikiri
