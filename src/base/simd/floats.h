// A register of floats, with the arithmetic and the comparisons of the compiler's vector types.
#pragma once

namespace yomikiri {

#if defined(__AVX512F__)
inline constexpr int kFloatLanes = 16;
#elif defined(__AVX__)
inline constexpr int kFloatLanes = 8;
#else
inline constexpr int kFloatLanes = 4;
#endif

using Floats [[gnu::vector_size(kFloatLanes * sizeof(float))]] = float;

// `values` must be aligned as Floats are.
inline Floats* floats_at(float* values) { return reinterpret_cast<Floats*>(values); }
inline const Floats* floats_at(const float* values) {
  return reinterpret_cast<const Floats*>(values);
}

inline float sum_of_lanes(Floats values) {
  for (int half = kFloatLanes / 2; half > 0; half /= 2) {
    for (int i = 0; i < half; ++i) values[i] += values[i + half];
  }
  return values[0];
}

}  // namespace yomikiri
