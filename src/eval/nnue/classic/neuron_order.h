#pragma once

#include <vector>

#include "eval/nnue/classic/file.h"

namespace yomikiri::nnue {

// The accumulator's neurons, arranged so that each run of four tends to be zero together. The
// first hidden layer skips such runs; the order has no effect on the result.
std::vector<int> order_neurons(const ClassicFile& file);

}  // namespace yomikiri::nnue
