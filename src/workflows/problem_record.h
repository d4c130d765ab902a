#pragma once

#include <optional>

#include "kifu/record.h"
#include "workflows/problem_list.h"

namespace yomikiri::workflows {

// The diagram and its answer, with the variations and the other mates as branches and the verdict
// as a comment. Without a mate, each check and its defence. Empty if there is nothing to show.
std::optional<kifu::Record> problem_record(const SolvedProblem& solved);

}  // namespace yomikiri::workflows
