// The nodes of a record while it is read, and the line of play that is growing.
#pragma once

#include <cstdint>
#include <vector>

#include "kifu/reading/messages.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

class MoveTree {
 public:
  explicit MoveTree(const Messages& messages) : messages_(&messages) {}

  void start(const Board& board);
  bool started() const { return !boards_.empty(); }

  // These describe the end of the line.
  const Board& board() const { return boards_.back(); }
  int plies() const { return static_cast<int>(boards_.size()) - 1; }
  Node& last() { return nodes_[path_.back()]; }
  Node& at_ply(int ply) { return nodes_[path_[ply]]; }

  // An ending has no move.
  Node& append(Move move);

  // The record says that a variation will replace the last node.
  void announce_variation();

  // What is appended next replaces a node of move number `ply`.
  void branch(int ply);
  bool is_at_branch() const { return replaced_ != kNoNode; }

  std::vector<Node> take_nodes() { return std::move(nodes_); }

 private:
  struct Place {
    int parent = 0;
    int ply = 0;
    int depth = 0;  // Of variations
    bool opens_variation = false;
    bool announced = false;
  };

  int node_to_replace(int ply);
  void go_to(int node);

  const Messages* messages_;
  std::vector<Node> nodes_{1};
  std::vector<Place> places_{1};
  std::vector<int> path_{0};
  std::vector<Board> boards_;
  int replaced_ = kNoNode;
  bool any_announced_ = false;
  std::int64_t nodes_searched_ = 0;
};

}  // namespace yomikiri::kifu
