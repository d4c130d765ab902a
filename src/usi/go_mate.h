#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "mate/solver.h"
#include "usi/options.h"

namespace yomikiri::usi {

// Answers "go mate". It keeps its table between problems.
class MateSearch {
 public:
  using Say = std::function<void(const std::string& line)>;

  // The "checkmate" line. With no `milliseconds`, it searches for a first proof until stopped.
  std::string answer(const Board& board, std::optional<std::int64_t> milliseconds,
                     const OptionValues& options, std::function<bool()> is_stopped, const Say& say);

  void release_memory() { solver_.reset(); }

 private:
  std::optional<mate::Solver> solver_;
  int threads_ = 0;
  std::int64_t hash_mib_ = 0;
};

}  // namespace yomikiri::usi
