// Where a game turned. docs/review.md says how moves are judged.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "yomikiri/records.h"
#include "yomikiri/search.h"

namespace yomikiri {

// Both are empty where there is nothing to name.
struct BilingualName {
  std::string english;
  std::string japanese;
};

struct OpeningNames {
  BilingualName opening;         // "Bishop Exchange", 角換わり
  BilingualName black_strategy;  // "Fourth File Rook", 四間飛車
  BilingualName white_strategy;
  BilingualName black_castle;  // "High Mino", 高美濃
  BilingualName white_castle;
};

// By the moves that led to the position.
OpeningNames name_opening(const Position& position);

// The expected result, from 0 to 1, for the side whose score it is. `scale` is a review's
// `chance_scale`; 0 stands for that of the built-in network.
double winning_chance(int centipawns, double scale = 0);

// Scores are for the side to move, and within ±9,999. There is no depth.
struct ReviewedLine : SearchLine {
  // Empty while the game is open. Otherwise "tsume" (by checks alone, proved by the mate solver),
  // "forced mate" (with quiet moves too), "declaration" or "perpetual check"; and `mate_plies`
  // counts to that end.
  std::string decided_by{};
  bool at_most = false;  // `mate_plies` is only a bound
  double black_chance = 0.5;
  std::string english{};  // The score in words: "+312", "White mates in at most 15"
  std::string japanese{};
};

struct ReviewedPosition {
  ReviewedLine best;  // It has no moves where the game is over or can be declared won.
  double black_chance = 0.5;
  std::vector<ReviewedLine> candidates{};  // Best first, up to PlayerOptions::lines of them
  std::optional<bool> has_tsume{};         // For the side to move. Empty: not settled
  bool is_reviewed = false;                // If not, the rest says nothing
};

struct ReviewedMove {
  std::string move;
  // "good", "inaccuracy", "mistake", "blunder", "missed mate" or "allowed mate". It is empty for a
  // move that is not reviewed.
  std::string judgement;
  double loss = 0;  // Of the mover's winning chance: `best_chance` less `played_chance`
  double best_chance = 0.5;
  double played_chance = 0.5;
  std::optional<bool> threatens_mate{};  // 詰めろ. Empty: not settled
  bool is_unsettled = false;  // It may have missed or allowed a tsume: the solver could not tell
  std::string phase{};        // "opening", "middle game" or "endgame"
};

struct ReviewedSide {
  int moves = 0;
  int best_moves = 0;
  double mean_loss = 0;
  std::vector<int> turning_points;  // Indices of its costliest few moves, and of its mate verdicts
};

// `moves[i]` leads from `positions[i]` to `positions[i + 1]`. Both cover the whole game.
struct GameReview {
  std::vector<ReviewedPosition> positions;
  std::vector<ReviewedMove> moves;
  ReviewedSide black;
  ReviewedSide white;
  GameRecord annotated;  // The record, with the review added to its comments
  std::string html;      // A page to step through, which needs no other file
  OpeningNames names{};
  std::string network{};
  double chance_scale = 0;   // The centipawns at which a side scores e to 1
  bool was_stopped = false;  // Then some verdicts may be missing, or rest on a quick look
};

struct ReviewOptions {
  // The mean for a position: suspect moves get more, the others less. With no depth, nodes or
  // milliseconds: 240 ms. Its `is_stopped` ends the review, which then returns what it has.
  SearchLimits limits{};
  PlayerOptions player{};  // Its skill and its book are not used.

  // Gets the share that is done. What a callback throws ends the review, and is passed on.
  std::function<void(double)> on_progress{};

  // Called when `moves[index]` gets its first verdict, which happens from the first move on, and
  // whenever it or a position next to it changes. Returning false ends the review. `so_far` has no
  // `annotated` and no `html`.
  std::function<bool(const GameReview& so_far, int index)> on_move{};

  // By the numbers of the record, which count from 1. 0: no limit.
  int first_move = 0;
  int last_move = 0;

  double chance_scale = 0;  // 0: fitted to the network
};

// Of the main line, which may have 2,000 moves. Throws InputError.
GameReview review_game(const GameRecord& game, const ReviewOptions& options = {});

}  // namespace yomikiri
