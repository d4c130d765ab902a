#pragma once

#include <memory>

#include "train/checkpoint.h"
#include "train/learner.h"

namespace yomikiri::train {

std::unique_ptr<Learner> learner_on_threads(Checkpoint& state, int threads);

}  // namespace yomikiri::train
