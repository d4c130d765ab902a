// What `mate` says of a problem that was read.
#pragma once

#include "cli/common/json.h"
#include "workflows/problem_list.h"

namespace yomikiri::cli {

Json problem_json(const workflows::SolvedProblem& solved, bool composer);
void print_solved_problem(const workflows::SolvedProblem& solved, bool composer);

}  // namespace yomikiri::cli
