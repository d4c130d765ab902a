#pragma once

#include <memory>

#include "train/checkpoint.h"
#include "train/learner.h"

namespace yomikiri::train {

class Device;

// The threads prepare its batches.
std::unique_ptr<Learner> learner_on_device(Checkpoint& state, Device& device, int threads);

}  // namespace yomikiri::train
