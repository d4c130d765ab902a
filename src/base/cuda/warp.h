// A warp that works as one: its lanes run the same code on the same values, except in the functions
// given to those below. On the host these are loops.
#pragma once

#include <chrono>

#include "base/cuda/portable.h"

namespace yomikiri::gpu {

inline constexpr int kLanes = 32;

#if defined(__CUDA_ARCH__)

inline constexpr Word kAllLanes = ~0U;

// Volatile, or the compiler keeps every value that depends on the lane alone, and spills.
YOMIKIRI_PORTABLE int this_lane() {
  int lane;
  asm volatile("mov.u32 %0, %%tid.x;" : "=r"(lane));
  __builtin_assume(lane >= 0 && lane < kLanes);
  return lane;
}

template <typename F>
YOMIKIRI_PORTABLE void each_lane(F f) {
  __syncwarp();
  f(this_lane());
  __syncwarp();
}

// For a loop that holds an atomic. Were it to diverge, the compiler would let it yield, and the
// lanes need not meet again.
template <typename Start, typename Step, typename Finish>
YOMIKIRI_PORTABLE void each_walk(Start start, Step step, Finish finish) {
  auto walk = start(this_lane());
  YOMIKIRI_ROLLED for (bool any = true; any; any = __any_sync(kAllLanes, walk.going)) {
    if (walk.going) step(walk);
  }
  finish(walk);
  __syncwarp();
}

template <typename F>
YOMIKIRI_PORTABLE Word ballot(F f) {
  return __ballot_sync(kAllLanes, f(this_lane()));
}
template <typename F>
YOMIKIRI_PORTABLE Word lane_sum(F f) {
  return __reduce_add_sync(kAllLanes, static_cast<Word>(f(this_lane())));
}
template <typename F>
YOMIKIRI_PORTABLE Word lane_max(F f) {
  return __reduce_max_sync(kAllLanes, static_cast<Word>(f(this_lane())));
}
template <typename F>
YOMIKIRI_PORTABLE Word lane_or(F f) {
  return __reduce_or_sync(kAllLanes, static_cast<Word>(f(this_lane())));
}
template <typename F>
YOMIKIRI_PORTABLE float lane_float_sum(F f) {
  float sum = f(this_lane());
  for (int apart = kLanes / 2; apart > 0; apart /= 2) sum += __shfl_xor_sync(kAllLanes, sum, apart);
  return sum;
}

// In units of about a microsecond. It wraps.
YOMIKIRI_PORTABLE Word warp_clock() {
  return lane_or([](int lane) {
    std::uint64_t nanoseconds;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(nanoseconds));
    return lane == 0 ? static_cast<Word>(nanoseconds >> 10) : 0;
  });
}

#else

template <typename F>
YOMIKIRI_PORTABLE void each_lane(F f) {
  // Backwards, so that no kernel comes to rely on the natural order.
  for (int lane = kLanes - 1; lane >= 0; --lane) f(lane);
}
template <typename Start, typename Step, typename Finish>
YOMIKIRI_PORTABLE void each_walk(Start start, Step step, Finish finish) {
  each_lane([&](int lane) {
    auto walk = start(lane);
    while (walk.going) step(walk);
    finish(walk);
  });
}
template <typename F>
YOMIKIRI_PORTABLE Word lane_sum(F f) {
  Word sum = 0;
  each_lane([&](int lane) { sum += f(lane); });
  return sum;
}
template <typename F>
YOMIKIRI_PORTABLE Word lane_max(F f) {
  Word most = 0;
  each_lane([&](int lane) {
    const Word value = f(lane);
    if (value > most) most = value;
  });
  return most;
}
template <typename F>
YOMIKIRI_PORTABLE Word lane_or(F f) {
  Word bits = 0;
  each_lane([&](int lane) { bits |= f(lane); });
  return bits;
}
template <typename F>
YOMIKIRI_PORTABLE Word ballot(F f) {
  return lane_or([&](int lane) { return f(lane) ? 1U << lane : 0; });
}
template <typename F>
YOMIKIRI_PORTABLE float lane_float_sum(F f) {
  float sum = 0;
  each_lane([&](int lane) { sum += f(lane); });
  return sum;
}
YOMIKIRI_PORTABLE Word warp_clock() {
  const std::chrono::nanoseconds now = std::chrono::steady_clock::now().time_since_epoch();
  return static_cast<Word>(now.count() >> 10);
}

#endif

// Lets every lane see what the others have written.
YOMIKIRI_PORTABLE void meet() {
  each_lane([](int) {});
}

// The whole warp goes round, for the reason given at each_walk().
template <typename F>
YOMIKIRI_PORTABLE void each_index(int count, F f) {
  YOMIKIRI_ROLLED for (int first = 0; first < count; first += kLanes) {
    each_lane([&](int lane) {
      if (first + lane < count) f(first + lane);
    });
  }
}

// These call `f` for each index below `count`. It must hold no atomic.
template <typename F>
YOMIKIRI_PORTABLE Word index_sum(int count, F f) {
  return lane_sum([&](int lane) {
    Word sum = 0;
    YOMIKIRI_ROLLED for (int i = lane; i < count; i += kLanes) sum += f(i);
    return sum;
  });
}
template <typename F>
YOMIKIRI_PORTABLE Word index_max(int count, F f) {
  return lane_max([&](int lane) {
    Word most = 0;
    YOMIKIRI_ROLLED for (int i = lane; i < count; i += kLanes) {
      const Word value = f(i);
      if (value > most) most = value;
    }
    return most;
  });
}
template <typename F>
YOMIKIRI_PORTABLE float index_float_sum(int count, F f) {
  return lane_float_sum([&](int lane) {
    float sum = 0;
    YOMIKIRI_ROLLED for (int i = lane; i < count; i += kLanes) sum += f(i);
    return sum;
  });
}

// Adds once for the whole warp, and gives every lane what the counter held.
YOMIKIRI_PORTABLE Word claim(Word& counter, Word amount) {
  return lane_or([&](int lane) { return lane == 0 ? fetch_add(counter, amount) : 0; });
}

template <typename T>
YOMIKIRI_PORTABLE void copy_together(T& to, const T& from) {
  static_assert(alignof(T) >= sizeof(Word));
  constexpr int kBytes = sizeof(T);
  each_index(kBytes / sizeof(Word), [&](int i) {
    const auto* source = reinterpret_cast<const char*>(&from) + i * sizeof(Word);
    auto* target = reinterpret_cast<char*>(&to) + i * sizeof(Word);
    __builtin_memcpy(__builtin_assume_aligned(target, 4), __builtin_assume_aligned(source, 4), 4);
  });
}

}  // namespace yomikiri::gpu
