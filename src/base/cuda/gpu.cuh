// The Runtime of buffer.h on the first GPU that the process can see.
#pragma once

#include <stdexcept>
#include <string>

#include "base/cuda/warp.h"

namespace yomikiri::gpu {

inline constexpr Word kBlockThreads = 128;

inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(status));
  }
}

template <typename Kernel>
__global__ void __launch_bounds__(kBlockThreads) run(Word threads, Kernel kernel) {
  const Word index = blockIdx.x * kBlockThreads + threadIdx.x;
  if (index < threads) kernel(index);
}

// With a block to each warp, all addresses in shared memory are constants.
template <typename Kernel>
__global__ void __launch_bounds__(kLanes, Kernel::kWarpsPerProcessor)
    run_warp(const __grid_constant__ Kernel kernel) {
  using Shared = typename Kernel::Shared;
  __shared__ alignas(Shared) char memory[sizeof(Shared)];
  kernel(blockIdx.x, *reinterpret_cast<Shared*>(memory));
}

// Each thread of the host has a stream of its own.
struct Gpu {
  static void* allocate(std::size_t bytes) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, bytes));
    return memory;
  }
  static void release(void* memory) { cudaFree(memory); }
  static void clear(void* memory, std::size_t bytes) {
    check(cudaMemsetAsync(memory, 0, bytes, cudaStreamPerThread));
  }
  static void copy(void* to, const void* from, std::size_t bytes) {
    check(cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, cudaStreamPerThread));
    check(cudaStreamSynchronize(cudaStreamPerThread));
  }

  template <typename Kernel>
  static void launch(Word threads, const Kernel& kernel) {
    if (threads == 0) return;
    const Word blocks = (threads + kBlockThreads - 1) / kBlockThreads;
    run<<<blocks, kBlockThreads, 0, cudaStreamPerThread>>>(threads, kernel);
    check(cudaGetLastError());
  }

  template <typename Kernel>
  static void launch_warps(Word warps, const Kernel& kernel) {
    if (warps == 0) return;
    run_warp<<<warps, kLanes, 0, cudaStreamPerThread>>>(kernel);
    check(cudaGetLastError());
  }

  // How many can run at once.
  template <typename Kernel>
  static Word resident_warps() {
    int processors = 0;
    int each = 0;
    check(cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, run_warp<Kernel>, kLanes, 0));
    return processors * each;
  }
};

}  // namespace yomikiri::gpu
