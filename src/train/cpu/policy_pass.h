#pragma once

#include <optional>

#include "train/data/run.h"
#include "train/parameters.h"

namespace yomikiri::train {

// The cross-entropy of the policy against the move that was played, among the quiet moves at one
// place of a run; its gradient is added to `gradient`, if that is given. There is none if the place
// has no target, or its move is not one that the search tries.
std::optional<float> policy_loss(const Parameters& network, const Run& run, int place,
                                 Parameters* gradient);

}  // namespace yomikiri::train
