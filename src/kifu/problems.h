// The mate problems in a file: a list of positions, or game records.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "kifu/read.h"
#include "shogi/text/sfen.h"

namespace yomikiri::kifu {

struct MateProblem {
  std::string name;
  std::optional<Setup> setup;
  std::string error{};  // If there is no setup; names the place
};

// A list is as parse_position_table() takes it. A bad line or game, or a file that cannot be read,
// gives a problem with an error. "-" is standard input.
std::vector<MateProblem> read_mate_problems(const std::string& file, const WarningSink& warn);

}  // namespace yomikiri::kifu
