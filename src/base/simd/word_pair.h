// Two 64-bit words in one vector register. The compiler's vector type maps to SSE, NEON or
// WebAssembly SIMD.
#pragma once

#include <cstdint>

#if defined(__SSE4_1__)
#include <smmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace yomikiri {

using WordPair [[gnu::vector_size(16)]] = std::uint64_t;

inline bool share_a_bit(WordPair a, WordPair b) {
#if defined(__SSE4_1__)
  return _mm_testz_si128(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)) == 0;
#elif defined(__wasm_simd128__)
  return wasm_v128_any_true(reinterpret_cast<v128_t>(a & b));
#else
  const WordPair both = a & b;
  return (both[0] | both[1]) != 0;
#endif
}

}  // namespace yomikiri
