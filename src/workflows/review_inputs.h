// The games to review, from files and folders.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "kifu/read.h"
#include "player/player.h"
#include "review/reports.h"
#include "review/review.h"

namespace yomikiri::workflows {

struct ReviewChoice {
  std::optional<std::int64_t> game{};   // Of each file
  std::optional<std::string> player{};  // Other players' games are passed over
  review::MoveRange moves{};
};

struct ReviewInputs {
  std::vector<std::string> files;
  std::vector<review::Review> reviews;  // Not yet filled in
  std::vector<review::SkippedFile> failures;
  bool is_batch = false;
};

// Reads the games a part at a time, so that there may be any number of them.
class ReviewReader {
 public:
  // A folder stands for all that is under it, but for hidden files and pages. A bad game or file
  // throws InputError if it is the only input; in a batch it is told, as warnings are.
  ReviewReader(const std::vector<std::string>& paths, ReviewChoice choice, player::Notice tell);
  ReviewReader(const ReviewReader&) = delete;
  ReviewReader& operator=(const ReviewReader&) = delete;

  // Replaces the reviews of inputs() with the next ones. False if there are no more. Throws
  // InputError if the chosen player has no game.
  bool read_more(std::size_t most_games = 1000);

  ReviewInputs& inputs() { return inputs_; }

 private:
  bool is_chosen(const kifu::Record& record);
  void read_game(const std::string& file);

  ReviewChoice choice_;
  bool has_chosen_any_ = false;
  std::set<std::string> other_players_;  // A few, for a message
  player::Notice tell_;
  kifu::WarningSink warn_;
  ReviewInputs inputs_;
  std::size_t file_index_ = 0;
  std::unique_ptr<kifu::RecordReader> records_;  // Of that file
};

}  // namespace yomikiri::workflows
