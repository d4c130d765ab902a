#include "base/build_info.h"

namespace yomikiri {

std::string_view version() { return YOMIKIRI_VERSION; }

std::string_view instruction_set() {
#if defined(__AVX512BW__)
  return "AVX-512";
#elif defined(__AVX2__)
  return "AVX2";
#elif defined(__aarch64__)
  return "NEON";
#elif defined(__wasm_simd128__)
  return "WebAssembly SIMD";
#else
  return "scalar";
#endif
}

}  // namespace yomikiri
