// Games as positions to learn from, and back.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "kifu/record.h"
#include "kifu/training/sample.h"

namespace yomikiri::kifu {

struct GameSamples {
  std::vector<Sample> samples;
  int unscored = 0;          // Positions for which the record has no score
  bool is_finished = false;  // If not, the results are those of a draw.
};

// The position before each legal move of the main line. One without a score gets 0, or is left out
// if `scored_only`. Throws InputError if the start is impossible or lacks a king.
GameSamples samples_of(const Record& record, bool scored_only);

// Empty at the end.
using SampleSource = std::function<std::optional<Sample>()>;

// Samples make one game for as long as each follows from the move of the one before it, with the
// same winner.
class GameJoiner {
 public:
  explicit GameJoiner(SampleSource source) : source_(std::move(source)), next_(source_()) {}

  std::optional<Record> next();

 private:
  SampleSource source_;
  std::optional<Sample> next_;
};

}  // namespace yomikiri::kifu
