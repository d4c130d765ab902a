// Integer operations on 64-byte vectors, for quantised networks. Each instruction set is a type
// with the same static functions and the same results, so code written once as a template runs on
// all of them, with one layout of its data.
//
// Highway 1.0.3 was measured in their place, with AVX-512 VNNI on an Ice Lake Xeon. It has no
// multiply-add of bytes, so an evaluation took 1.40 times as long with an SFNN 4096 wide, and 1.96
// times with K-P 256x2-32-32.
#pragma once

#include <tuple>

#include "base/simd/scalar.h"

#if defined(__AVX512BW__)
#include "base/simd/avx512.h"
#elif defined(__AVX2__)
#include "base/simd/avx2.h"
#elif defined(__aarch64__)
#include "base/simd/neon.h"
#elif defined(__wasm_simd128__)
#include "base/simd/wasm.h"
#endif

namespace yomikiri::simd {

// Every set that this build can run, the fastest first.
#if defined(__AVX512BW__) && defined(__AVX512VNNI__)
using Available = std::tuple<Avx512Vnni, Avx512, Avx2, Scalar>;
#elif defined(__AVX512BW__)
using Available = std::tuple<Avx512, Avx2, Scalar>;
#elif defined(__AVX2__)
using Available = std::tuple<Avx2, Scalar>;
#elif defined(__aarch64__)
using Available = std::tuple<Neon, Scalar>;
#elif defined(__wasm_simd128__)
using Available = std::tuple<Wasm, Scalar>;
#else
using Available = std::tuple<Scalar>;
#endif

using Best = std::tuple_element_t<0, Available>;

}  // namespace yomikiri::simd
