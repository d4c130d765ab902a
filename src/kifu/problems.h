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
  std::string error{};     // If there is no setup; names the place
  std::string solution{};  // As it is written; may be empty
  std::vector<Header> headers{};
};

// What the moves after an SFEN are. Those under a record's diagram are always its solution.
enum class MovesAre : std::uint8_t { kTheWayThere, kTheSolution };

MateProblem problem_of(const Game& game, MovesAre moves_are);

// In USI they may be illegal. Throws InputError, naming the problem, if there are none or they
// cannot be read.
std::vector<Move> written_solution(const MateProblem& problem);

// A list is as parse_position_table() takes it, and may have a column "solution". A bad line or
// game, or a file that cannot be read, gives a problem with an error. "-" is standard input.
std::vector<MateProblem> read_mate_problems(const std::string& file, MovesAre moves_are,
                                            const WarningSink& warn);

}  // namespace yomikiri::kifu
