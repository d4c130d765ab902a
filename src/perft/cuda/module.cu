// Perft's part of the CUDA module.
#include "base/cuda/gpu.cuh"
#include "perft/cuda/pipeline.h"

namespace yomikiri::perft::cuda {

extern "C" __attribute__((visibility("default"))) Counter* yomikiri_open_counter_1(
    const Tables& tables) {
  return new Pipeline<Gpu>(tables, Pipeline<Gpu>::kMostEdges);
}

}  // namespace yomikiri::perft::cuda
