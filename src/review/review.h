// What a review says about a game.
#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "kifu/record.h"
#include "review/judgement.h"

namespace yomikiri::review {

struct Assessment {
  int score = 0;           // For the side to move; see search/score.h
  std::vector<Move> line;  // The best; empty where the game is over or can be declared won
  double black_chance = 0.5;
};

struct MoveVerdict {
  double loss = 0;  // Of the mover's winning chance
  Judgement judgement = Judgement::kGood;
};

struct PlayerSummary {
  int moves = 0;
  int best_moves = 0;
  double mean_loss = 0;
  std::array<int, kJudgementNames.size()> judged{};
  std::vector<int> turning_points;  // The costliest few moves, in the order of the game
};

// Move N, counted from 1, leads from position N - 1 to position N.
struct Review {
  std::string file;
  int game_in_file = 1;
  kifu::Record record;
  Game game;
  std::vector<Assessment> positions{};
  std::vector<MoveVerdict> verdicts{};

  Move move(int ply) const { return game.moves()[ply - 1]; }
  Color mover(int ply) const { return game.board_at(ply - 1).side(); }
  const MoveVerdict& verdict(int ply) const { return verdicts[ply - 1]; }
  int move_number(int ply) const { return record.start.move_number + ply - 1; }
  int black_score(int position) const;

  // In Japanese notation.
  std::string move_text(int ply) const;
  std::vector<std::string> line_words(int position) const;
  std::string line_text(int position, std::size_t max_moves = search::kMaxPly) const;

  PlayerSummary summary(Color color) const;

  // "2024/game.kif". Reviews get shared, so they hold no more of the path than that.
  std::filesystem::path file_in_folder() const;
};

// Each review's file name, with its folder's where another folder has a file of that name.
std::vector<std::filesystem::path> short_names(std::span<const Review> reviews);

inline constexpr int kMaxReviewedPlies = 2000;

// The main line of a record, for a Reviewer to fill in. Throws InputError, naming the file.
Review unreviewed(const kifu::Record& record, const std::string& file, int game_in_file = 1);

}  // namespace yomikiri::review
