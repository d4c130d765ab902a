// The GPU's kernels run here with a loop in place of each launch. With YOMIKIRI_TEST_DEVICE=cuda,
// the same tests use a card.
#pragma once

#include <cstdlib>
#include <cstring>
#include <memory>

#include "base/cuda/portable.h"
#include "cli/common/devices.h"

namespace yomikiri::test {

inline cli::DeviceFlag device_under_test() {
  const char* name = std::getenv("YOMIKIRI_TEST_DEVICE");
  return {name != nullptr ? name : "cpu"};
}

struct Host {
  // As on a GPU, fresh memory is not clear.
  static void* allocate(std::size_t bytes) { return std::memset(std::malloc(bytes), 0xA5, bytes); }
  static void release(void* memory) { std::free(memory); }
  static void clear(void* memory, std::size_t bytes) { std::memset(memory, 0, bytes); }
  static void copy(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }

  // Out of order, so that no kernel comes to rely on one.
  template <typename Kernel>
  static void launch(gpu::Word threads, const Kernel& kernel) {
    for (gpu::Word index = 1; index < threads; index += 2) kernel(threads - 1 - index);
    for (gpu::Word index = 0; index < threads; index += 2) kernel(threads - 1 - index);
  }

  template <typename Kernel>
  static void launch_warps(gpu::Word warps, const Kernel& kernel) {
    using Shared = typename Kernel::Shared;
    launch(warps, [&](gpu::Word index) {
      const std::unique_ptr<void, decltype(&release)> memory(allocate(sizeof(Shared)), release);
      kernel(index, *static_cast<Shared*>(memory.get()));
    });
  }

  template <typename Kernel>
  static gpu::Word resident_warps() {
    return 3;
  }
};

}  // namespace yomikiri::test
