#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "review/analysis/analyst.h"
#include "review/analysis/tsume.h"
#include "review/review.h"

namespace yomikiri::review {

struct Plan {
  Effort effort{};                       // The mean for a position. With no limit, the default time
  int lines = 1;                         // Candidates for each position
  std::optional<double> chance_scale{};  // Empty: fitted to the analyst
};

// Any of these may be empty. What they throw is passed on.
struct Observer {
  std::function<void(double share)> on_progress{};
  // When a move gets its first verdict, and when that or a position next to it changes.
  std::function<void(int ply)> on_move{};
  std::function<bool()> is_stopped{};
};

// Looks quickly at every position, proves the mates, and spends the rest on the suspect moves.
class Reviewer {
 public:
  Reviewer(std::unique_ptr<Analyst> analyst, const Plan& plan);

  // Fills in the method, the positions and the verdicts. False if it was stopped; what is there
  // then holds, as far as it was searched.
  bool fill_in(Review& review, const Observer& observer = {});

 private:
  std::unique_ptr<Analyst> analyst_;
  Plan plan_;
  TsumeFinder finder_;
};

}  // namespace yomikiri::review
