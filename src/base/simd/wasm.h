// The operations of base/simd/scalar.h on fours of WebAssembly's 128-bit values.
#pragma once

#include <wasm_simd128.h>

#include "base/simd/scalar.h"

namespace yomikiri::simd {

struct Wasm {
  struct Vector {
    v128_t part[4];
  };
  static constexpr int kLiveVectors = 2;  // The host may be an x86 with sixteen registers.

  static Vector zero() {
    return each([](int) { return wasm_i32x4_const_splat(0); });
  }
  static Vector load(const void* from) {
    return each([=](int i) { return static_cast<const Aliased*>(from)[i]; });
  }
  static void store(void* to, Vector vector) {
    for (int i = 0; i < 4; ++i) static_cast<Aliased*>(to)[i] = vector.part[i];
  }

  static Vector add16(Vector a, Vector b) {
    return each([&](int i) { return wasm_i16x8_add(a.part[i], b.part[i]); });
  }
  static Vector subtract16(Vector a, Vector b) {
    return each([&](int i) { return wasm_i16x8_sub(a.part[i], b.part[i]); });
  }
  static Vector add32(Vector a, Vector b) {
    return each([&](int i) { return wasm_i32x4_add(a.part[i], b.part[i]); });
  }

  static Vector pack_clipped(Vector a, Vector b) {
    return each([&](int i) {
      return wasm_i8x16_max(wasm_i8x16_narrow_i16x8(a.part[i], b.part[i]),
                            wasm_i8x16_const_splat(0));
    });
  }

  // Narrowing saturates, so a group that is not zero stays so.
  static std::uint16_t* append_nonzero(Vector a, Vector b, int base, std::uint16_t* out) {
    const auto mask = [](const Vector& groups) {
      return wasm_i8x16_bitmask(wasm_i8x16_gt(narrowed(groups), wasm_i8x16_const_splat(0)));
    };
    return append_offsets_by_table(mask(a) | mask(b) << 16, base, out);
  }

  // There is no multiply-add of bytes. Each weight is widened where it lies, the even ones apart
  // from the odd, which needs no shuffle.
  static Vector add_products(Vector sums, const std::uint8_t* inputs, Vector weights) {
    const v128_t four = wasm_v128_load32_splat(inputs);
    return each([&](int i) { return wasm_i32x4_add(sums.part[i], dot(four, weights.part[i])); });
  }

  static Vector activate(Vector sums) {
    return each([&](int i) {
      const v128_t shifted = wasm_i32x4_shr(sums.part[i], 6);
      return wasm_i32x4_min(wasm_i32x4_max(shifted, wasm_i32x4_const_splat(0)),
                            wasm_i32x4_const_splat(127));
    });
  }

  static void store_bytes(std::uint8_t* to, Vector activations) {
    wasm_v128_store(to, narrowed(activations));
  }

  static Vector multiply_small(Vector activations, Vector weights) {
    return each([&](int i) { return wasm_i32x4_dot_i16x8(activations.part[i], weights.part[i]); });
  }

  // All four parts go into one sum, which leaves three registers free.
  static Vector add_weighted_squares(Vector sums, Vector values, Vector weights) {
    for (int i = 0; i < 4; ++i) {
      const v128_t x = clamped(values.part[i], 255);
      sums.part[0] =
          wasm_i32x4_add(sums.part[0], wasm_i32x4_dot_i16x8(x, wasm_i16x8_mul(x, weights.part[i])));
    }
    return sums;
  }

  static Vector doubled_low_bytes(Vector pairs) {
    return each([&](int i) { return wasm_i16x8_shr(wasm_i16x8_shl(pairs.part[i], 8), 7); });
  }
  static Vector doubled_high_bytes(Vector pairs) {
    return each([&](int i) { return wasm_i16x8_shl(wasm_i16x8_shr(pairs.part[i], 8), 1); });
  }

  static Vector multiply_clipped(Vector a, Vector b) {
    return each([&](int i) {
      return wasm_u16x8_shr(wasm_i16x8_mul(clamped(a.part[i], 254), clamped(b.part[i], 254)), 9);
    });
  }

  using Dot = v128_t;
  static Dot add_dot(Dot sum, Vector inputs, Vector weights) {
    for (int i = 0; i < 4; ++i) sum = wasm_i32x4_add(sum, dot(inputs.part[i], weights.part[i]));
    return sum;
  }
  static std::uint32_t dot_total(Dot sum) {
    sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
    return wasm_u32x4_extract_lane(sum, 0) + wasm_u32x4_extract_lane(sum, 1);
  }

  static std::uint32_t total32(Vector vector) {
    return dot_total(wasm_i32x4_add(wasm_i32x4_add(vector.part[0], vector.part[1]),
                                    wasm_i32x4_add(vector.part[2], vector.part[3])));
  }

 private:
  using Aliased [[gnu::may_alias]] = v128_t;

  static v128_t clamped(v128_t values, std::int16_t most) {
    return wasm_i16x8_min(wasm_i16x8_max(values, wasm_i16x8_const_splat(0)),
                          wasm_i16x8_splat(most));
  }

  static v128_t narrowed(const Vector& words) {
    return wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(words.part[0], words.part[1]),
                                   wasm_i16x8_narrow_i32x4(words.part[2], words.part[3]));
  }

  // The four sums of four products of bytes.
  static v128_t dot(v128_t inputs, v128_t weights) {
    const v128_t even = wasm_i32x4_dot_i16x8(wasm_v128_and(inputs, wasm_i16x8_const_splat(255)),
                                             wasm_i16x8_shr(wasm_i16x8_shl(weights, 8), 8));
    return wasm_i32x4_add(
        even, wasm_i32x4_dot_i16x8(wasm_u16x8_shr(inputs, 8), wasm_i16x8_shr(weights, 8)));
  }

  template <typename Part>
  static Vector each(Part part) {
    return {{part(0), part(1), part(2), part(3)}};
  }
};

}  // namespace yomikiri::simd
