// What a review says about a game.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "kifu/record.h"
#include "review/analysis/chances.h"
#include "review/effort.h"
#include "review/judgement.h"
#include "review/opening.h"
#include "review/value.h"

namespace yomikiri::review {

struct Assessment {
  // The candidates, best first. Where the game is over or can be declared won there is one, with
  // no moves; where the position is not reviewed there is none.
  std::vector<Line> lines;
  double black_chance = 0.5;
  std::optional<bool> has_tsume;  // For the side to move. Empty: not settled

  bool is_reviewed() const { return !lines.empty(); }
  const Line& best() const { return lines.front(); }
  bool operator==(const Assessment&) const = default;
};

struct MoveVerdict {
  bool is_reviewed = false;
  Judgement judgement = Judgement::kGood;
  double best_chance = 0.5;  // The mover's, with the best move and with the one played
  double played_chance = 0.5;
  std::optional<bool> threatens_mate;  // Empty: not settled
  bool is_unsettled = false;           // It may have missed or allowed a tsume

  double loss() const { return best_chance - played_chance; }
  bool operator==(const MoveVerdict&) const = default;
};

enum class Phase : std::uint8_t { kOpening, kMiddleGame, kEndgame };

inline constexpr std::array<Words, 3> kPhaseNames = {
    {{"opening", "序盤"}, {"middle game", "中盤"}, {"endgame", "終盤"}}};

struct MoveTally {
  int moves = 0;
  int best_moves = 0;
  double total_loss = 0;
  std::array<int, kJudgementNames.size()> judged{};

  double mean_loss() const { return moves == 0 ? 0 : total_loss / moves; }
  void add(const MoveTally& other);
};

struct PlayerSummary : MoveTally {
  std::array<MoveTally, kPhaseNames.size()> by_phase{};
  // The costliest few moves and every mate verdict, in the order of the game
  std::vector<int> turning_points;
};

// How a review was made.
struct Method {
  std::string network;  // Or the engine
  Effort effort;
  double chance_scale = kBuiltInChanceScale;
};

// By the numbers of the record.
struct MoveRange {
  std::optional<std::int64_t> first{};
  std::optional<std::int64_t> last{};
};

// Move N, counted from 1, leads from position N - 1 to position N.
struct Review {
  std::string file;
  int game_in_file = 1;
  kifu::Record record;
  Game game;
  int first_ply = 1;  // The moves to review
  int last_ply = game.plies();
  Formations formations = name_formations(game);
  Method method{};
  std::vector<Assessment> positions = std::vector<Assessment>(game.plies() + 1);
  std::vector<MoveVerdict> verdicts = std::vector<MoveVerdict>(game.plies());

  Move move(int ply) const { return game.moves()[ply - 1]; }
  Color mover(int ply) const { return game.board_at(ply - 1).side(); }
  const MoveVerdict& verdict(int ply) const { return verdicts[ply - 1]; }
  int move_number(int ply) const { return record.start.move_number + ply - 1; }

  // Of a reviewed position: its line of this rank.
  Value black_value(int position, std::size_t rank = 0) const;
  std::string value_text(int position, Language language, std::size_t rank = 0) const;

  // In Japanese notation.
  std::string move_text(int ply) const;
  std::vector<std::string> line_words(int position, std::size_t rank = 0) const;
  std::string line_text(int position, std::size_t rank = 0, std::size_t max_moves = SIZE_MAX) const;

  std::vector<Phase> phases() const;  // Of each move
  PlayerSummary summary(Color color) const;

  // "2024/game.kif". Reviews get shared, so they hold no more of the path than that.
  std::filesystem::path file_in_folder() const;
};

// A file or a game of a batch that could not be reviewed or saved.
struct SkippedFile {
  std::string file;
  std::string cause;
};

// Each review's file name, with its folder's where another folder has a file of that name.
std::vector<std::filesystem::path> short_names(std::span<const Review> reviews);

inline constexpr int kMaxReviewedPlies = 2000;

// The main line of a record, for a Reviewer to fill in. Throws InputError, naming the file, also
// if the range holds none of its moves.
Review unreviewed(const kifu::Record& record, const std::string& file, int game_in_file = 1,
                  const MoveRange& range = {});

}  // namespace yomikiri::review
