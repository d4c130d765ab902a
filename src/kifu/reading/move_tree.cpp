#include "kifu/reading/move_tree.h"

#include <fmt/core.h>

#include <utility>

#include "kifu/size_limits.h"

namespace yomikiri::kifu {

void MoveTree::start(const Board& board) {
  constexpr int kUsualLength = 200;
  nodes_.reserve(kUsualLength);
  places_.reserve(kUsualLength);
  path_.reserve(kUsualLength);
  boards_.reserve(kUsualLength);
  boards_.push_back(board);
}

Node& MoveTree::append(Move move) {
  const int index = static_cast<int>(nodes_.size());
  if (index > kMaxNodes) messages_->fail_limit("moves with all variations", kMaxNodes);
  const int depth = places_[path_.back()].depth + (is_at_branch() ? 1 : 0);
  if (depth > kMaxVariationDepth) messages_->fail_limit("nested variations", kMaxVariationDepth);
  places_.push_back({path_.back(), static_cast<int>(path_.size()), depth, is_at_branch()});
  (is_at_branch() ? nodes_[replaced_].alternative : last().next) = index;
  replaced_ = kNoNode;
  path_.push_back(index);
  if (move) {
    boards_.push_back(boards_.back());
    boards_.back().play(move);
  }
  Node& node = nodes_.emplace_back();
  node.move = move;
  return node;
}

void MoveTree::announce_variation() { any_announced_ = places_[path_.back()].announced = true; }

// By custom the latest branch is listed first, so a variation leaves the line before it. Some
// programs list them in other orders, which the announcements or the move number alone may settle.
int MoveTree::node_to_replace(int ply) {
  const int near = ply >= 1 && ply < std::ssize(path_) ? path_[ply] : kNoNode;
  if (near != kNoNode && (!any_announced_ || places_[near].announced ||
                          places_[near].opens_variation || nodes_[near].alternative != kNoNode)) {
    return near;
  }
  constexpr std::int64_t kLongestSearch = 20 * std::int64_t{kMaxNodes};
  nodes_searched_ += std::ssize(nodes_);
  std::vector<int> found;
  std::vector<int> announced;
  for (int index = 1; index < std::ssize(nodes_) && nodes_searched_ < kLongestSearch; ++index) {
    if (places_[index].ply != ply || nodes_[index].alternative != kNoNode) continue;
    found.push_back(index);
    if (places_[index].announced) announced.push_back(index);
  }
  if (announced.size() == 1) return announced.front();
  if (near != kNoNode) return near;
  if (found.size() == 1) return found.front();
  messages_->fail(fmt::format("the variation replaces move {}, which the line before it lacks{}",
                              ply, found.empty() ? "" : " and several others have"));
}

void MoveTree::go_to(int node) {
  std::vector<int> steps;
  for (; places_[node].ply >= std::ssize(path_) || path_[places_[node].ply] != node;
       node = places_[node].parent) {
    steps.push_back(node);
  }
  path_.resize(places_[node].ply + 1);
  boards_.resize(path_.size());
  for (; !steps.empty(); steps.pop_back()) {
    path_.push_back(steps.back());
    boards_.push_back(boards_.back().after(last().move));
  }
}

void MoveTree::branch(int ply) {
  // An empty variation leaves the node that it was to replace.
  if (!is_at_branch() || ply != places_[replaced_].ply) replaced_ = node_to_replace(ply);
  while (nodes_[replaced_].alternative != kNoNode) replaced_ = nodes_[replaced_].alternative;
  go_to(places_[replaced_].parent);
}

}  // namespace yomikiri::kifu
