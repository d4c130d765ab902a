// What differs between a thread of a GPU and the same code on the host.
#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

#if defined(__CUDACC__)
#define YOMIKIRI_PORTABLE __host__ __device__ __forceinline__
#else
#define YOMIKIRI_PORTABLE inline
#endif

#if defined(__CUDA_ARCH__)
#define YOMIKIRI_UNROLLED _Pragma("unroll")
#define YOMIKIRI_ROLLED _Pragma("unroll 1")
#else
#define YOMIKIRI_UNROLLED
#define YOMIKIRI_ROLLED
#endif

namespace yomikiri::gpu {

using Word = std::uint32_t;

// One load of 16 bytes.
template <typename T>
struct alignas(16) Four {
  T at[4];
};

// Those that change `place` are atomic, and return what it held. The host runs one thread at a
// time.
#if defined(__CUDA_ARCH__)
YOMIKIRI_PORTABLE int bit_count(Word word) { return __popc(word); }
YOMIKIRI_PORTABLE int highest_bit(Word word) { return 31 - __clz(word); }
template <typename T>
YOMIKIRI_PORTABLE T fetch_add(T& place, std::type_identity_t<T> amount) {
  return atomicAdd(&place, amount);
}
YOMIKIRI_PORTABLE Word set_bits(Word& place, Word bits) { return atomicOr(&place, bits); }
YOMIKIRI_PORTABLE Word set_if_zero(Word& place, Word value) { return atomicCAS(&place, 0U, value); }
#else
YOMIKIRI_PORTABLE int bit_count(Word word) { return std::popcount(word); }
YOMIKIRI_PORTABLE int highest_bit(Word word) { return 31 - std::countl_zero(word); }
template <typename T>
YOMIKIRI_PORTABLE T fetch_add(T& place, std::type_identity_t<T> amount) {
  return std::exchange(place, place + amount);
}
YOMIKIRI_PORTABLE Word set_bits(Word& place, Word bits) {
  return std::exchange(place, place | bits);
}
YOMIKIRI_PORTABLE Word set_if_zero(Word& place, Word value) {
  return std::exchange(place, place == 0 ? value : place);
}
#endif

YOMIKIRI_PORTABLE void add_atomically(Four<float>& place, const Four<float>& amounts) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  atomicAdd(reinterpret_cast<float4*>(&place), reinterpret_cast<const float4&>(amounts));
#else
  for (int i = 0; i < 4; ++i) fetch_add(place.at[i], amounts.at[i]);
#endif
}

// Device code cannot take a constant by reference, as the standard ones do.
constexpr int min(int a, int b) { return a < b ? a : b; }
constexpr int max(int a, int b) { return a < b ? b : a; }
constexpr int clamp(int value, int low, int high) { return min(max(value, low), high); }
constexpr int abs(int value) { return max(value, -value); }

}  // namespace yomikiri::gpu
