#pragma once

#include <functional>
#include <optional>

#include "mate/thread_pool.h"
#include "review/review.h"
#include "search/engine.h"

namespace yomikiri::review {

// Searches every position of a game, and judges every move.
class Reviewer {
 public:
  // `engine` has been configured, and `limits` are for each position.
  Reviewer(search::Engine& engine, search::Limits limits);

  // Fills in the positions and the verdicts. `on_position` is called after each search.
  void fill_in(Review& review, const std::function<void()>& on_position = {});

 private:
  Assessment assess(const Game& game);
  Assessment search_among(const Game& game, std::vector<Move> moves);  // With none, all
  Assessment assess_defences(const Game& game);
  std::optional<Assessment> find_mate(const Board& board, bool shorten = true);
  MoveVerdict judge_move(const Review& review, int ply) const;

  search::Engine& engine_;
  search::Limits limits_;
  mate::ThreadPool provers_;
};

}  // namespace yomikiri::review
