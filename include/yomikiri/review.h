// Where a game turned. docs/review.md says how moves are judged.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "yomikiri/records.h"
#include "yomikiri/search.h"

namespace yomikiri {

struct ReviewOptions {
  SearchLimits limits{};   // For each position. With no depth, nodes or milliseconds: 240 ms.
  PlayerOptions player{};  // Its skill, its lines and its book are not used.

  // Gets the share that is done. What it throws ends the review, and is passed on.
  std::function<void(double)> on_progress{};
};

struct ReviewedPosition {
  SearchLine
      best;  // Without a depth. It has no moves where the game is over or can be declared won.
  double black_chance = 0.5;
};

struct ReviewedMove {
  std::string move;
  std::string
      judgement;    // "good", "inaccuracy", "mistake", "blunder", "missed mate" or "allowed mate"
  double loss = 0;  // Of the mover's winning chance
};

struct ReviewedSide {
  int moves = 0;
  int best_moves = 0;
  double mean_loss = 0;
  std::vector<int> turning_points;  // Indices of its costliest few moves
};

// `moves[i]` leads from `positions[i]` to `positions[i + 1]`.
struct GameReview {
  std::vector<ReviewedPosition> positions;
  std::vector<ReviewedMove> moves;
  ReviewedSide black;
  ReviewedSide white;
  GameRecord annotated;  // The record, with the review added to its comments
  std::string html;      // A page to step through, which needs no other file
};

// Of the main line, which may have 2,000 moves. Throws InputError.
GameReview review_game(const GameRecord& game, const ReviewOptions& options = {});

}  // namespace yomikiri
