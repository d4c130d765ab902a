#pragma once

#include <cstdint>
#include <span>

#include "base/os/large_array.h"

namespace yomikiri {

// One block on whole large pages, so that a small network takes a single TLB entry.
class WeightMemory {
 public:
  // `for_each_array(visit)` calls visit(span, size) for each span that is to point into the block.
  template <typename ForEachArray>
  void share_out(ForEachArray for_each_array) {
    constexpr std::size_t kLargePageBytes = std::size_t{2} << 20;
    std::size_t bytes = 0;
    for_each_array([&]<typename T>(std::span<T>, std::size_t size) { bytes += size * sizeof(T); });
    memory_ = LargeArray<std::byte>(bytes + 2 * kLargePageBytes);
    std::byte* next = memory_.data();
    next += -reinterpret_cast<std::uintptr_t>(next) % kLargePageBytes;
    for_each_array([&]<typename T>(std::span<T>& array, std::size_t size) {
      array = {reinterpret_cast<T*>(next), size};
      next += array.size_bytes();
    });
  }

 private:
  LargeArray<std::byte> memory_;
};

}  // namespace yomikiri
