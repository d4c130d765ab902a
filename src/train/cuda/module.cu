// Self-play's and training's part of the CUDA module.
#include "base/cuda/gpu.cuh"
#include "train/cuda/launcher.h"

namespace yomikiri::train::cuda {

extern "C" __attribute__((visibility("default"))) Card* yomikiri_open_card_1(const Tables& tables) {
  return new Launcher<Gpu>(tables);
}

}  // namespace yomikiri::train::cuda
