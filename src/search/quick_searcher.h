#pragma once

#include <cstdint>

#include "search/worker.h"

namespace yomikiri::search {

// Plays both sides of a game with tiny searches on the caller's thread, where an Engine would spend
// its time waking another.
class QuickSearcher {
 public:
  struct Choice {
    Move move;
    int score;
  };

  // Of the settings, those about threads, time and weaker play are not used.
  explicit QuickSearcher(const Settings& settings);

  // The position to search. What was learned in earlier games is kept.
  Game& game() { return task_.game; }

  // Finishes the iteration in which it passes `soft_nodes`. There must be a legal move.
  Choice search(std::uint64_t soft_nodes);

  std::uint64_t nodes() const { return nodes_; }  // Of all searches

 private:
  Shared shared_;
  Worker worker_{shared_};
  Task task_;
  std::uint64_t nodes_ = 0;
};

}  // namespace yomikiri::search
