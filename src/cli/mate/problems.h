// The problems in a file: a game record's diagram, or SFENs, one a line.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shogi/text/sfen.h"

namespace yomikiri::cli {

struct MateProblem {
  std::string name;
  std::optional<Setup> setup;
  std::string error{};  // If there is no setup; names the place
};

// A line may have other fields between tabs, and the one before the SFEN is its name. A bad line,
// or a file that cannot be read, gives a problem with an error.
std::vector<MateProblem> read_mate_problems(const std::string& file);

}  // namespace yomikiri::cli
