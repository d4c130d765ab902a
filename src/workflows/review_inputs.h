// The games to review, from files and folders.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "kifu/read.h"
#include "player/player.h"
#include "review/reports.h"
#include "review/review.h"

namespace yomikiri::workflows {

struct ReviewInputs {
  using Failure = review::SkippedFile;

  std::vector<std::string> files;
  std::vector<review::Review> reviews;  // Not yet filled in
  std::vector<Failure> failures;
  bool is_batch = false;
};

// Reads the games a part at a time, so that there may be any number of them.
class ReviewReader {
 public:
  // A folder stands for all that is under it, but for hidden files and pages. A bad game or file
  // throws InputError if it is the only input; in a batch it is told, as warnings are.
  ReviewReader(const std::vector<std::string>& paths, std::optional<std::int64_t> game,
               player::Notice tell);
  ReviewReader(const ReviewReader&) = delete;
  ReviewReader& operator=(const ReviewReader&) = delete;

  // Replaces the reviews of inputs() with the next ones. False if there are no more.
  bool read_more(std::size_t most_games = 1000);

  ReviewInputs& inputs() { return inputs_; }

 private:
  void read_game(const std::string& file);

  std::optional<std::int64_t> game_;
  player::Notice tell_;
  kifu::WarningSink warn_;
  ReviewInputs inputs_;
  std::size_t file_index_ = 0;
  std::unique_ptr<kifu::RecordReader> records_;  // Of that file
};

}  // namespace yomikiri::workflows
