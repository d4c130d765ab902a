#pragma once

#include <functional>
#include <optional>

#include "mate/thread_pool.h"
#include "player/player.h"
#include "review/review.h"

namespace yomikiri::review {

inline constexpr int kDefaultMillisecondsPerPosition = 240;

// Searches every position of a game, and judges every move.
class Reviewer {
 public:
  // `limits` are for each position.
  Reviewer(search::Settings settings, search::Limits limits, player::Notice notice = {});

  // Fills in the positions and the verdicts. `on_position` is called after each search.
  void fill_in(Review& review, const std::function<void()>& on_position = {});

 private:
  Assessment assess(const Game& game);
  Assessment search_among(const Game& game, std::vector<Move> moves);  // With none, all
  Assessment assess_defences(const Game& game);
  std::optional<Assessment> find_mate(const Board& board, bool shorten = true);
  MoveVerdict judge_move(const Review& review, int ply) const;

  player::Player player_;
  search::Limits limits_;
  mate::ThreadPool provers_;
};

}  // namespace yomikiri::review
