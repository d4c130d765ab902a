// Two 64-bit words in one vector register. The compiler's vector type maps to SSE or NEON.
#pragma once

#include <cstdint>

#if defined(__SSE4_1__)
#include <smmintrin.h>
#endif

namespace yomikiri {

using WordPair [[gnu::vector_size(16)]] = std::uint64_t;

inline bool share_a_bit(WordPair a, WordPair b) {
#if defined(__SSE4_1__)
  return _mm_testz_si128(reinterpret_cast<__m128i>(a), reinterpret_cast<__m128i>(b)) == 0;
#else
  const WordPair both = a & b;
  return (both[0] | both[1]) != 0;
#endif
}

}  // namespace yomikiri
