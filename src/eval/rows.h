// Adding rows of a first layer's weights to an accumulator, for any instruction set of
// base/simd/simd.h.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "base/simd/simd.h"

namespace yomikiri {

using Row = const std::int16_t*;

// The rows of input weights that one move takes out of an accumulator and puts into it.
template <int Count, typename RowType = Row>
struct RowChange {
  std::array<RowType, Count> removed;
  std::array<RowType, Count> added;
};

template <int Count, typename Body>
void unrolled(Body body) {
#pragma GCC unroll 16
  for (int i = 0; i < Count; ++i) body(i);
}

// For rows whose size is a multiple of kStep.
template <typename Simd, int kStep>
struct Rows {
  using RowType = Row;
  using Vector = typename Simd::Vector;
  static constexpr int kWords = simd::kVectorBytes / 2;  // 16-bit values in a vector
  static constexpr int kTile = kStep / kWords;

  // Any number of rows, in place.
  static void adjust(int size, std::int16_t* sums, std::span<const Row> removed,
                     std::span<const Row> added) {
    for (int at = 0; at < size; at += kStep) {
      Vector tile[kTile];
      unrolled<kTile>([&](int i) { tile[i] = Simd::load(sums + at + i * kWords); });
      for (const Row row : removed) {
        unrolled<kTile>(
            [&](int i) { tile[i] = Simd::subtract16(tile[i], Simd::load(row + at + i * kWords)); });
      }
      for (const Row row : added) {
        unrolled<kTile>(
            [&](int i) { tile[i] = Simd::add16(tile[i], Simd::load(row + at + i * kWords)); });
      }
      unrolled<kTile>([&](int i) { Simd::store(sums + at + i * kWords, tile[i]); });
    }
  }

  template <int Count>
  static void update(int size, Row from, RowChange<Count> change, std::int16_t* to) {
#pragma GCC unroll 2
    for (int at = 0; at < size; at += kStep) {
      unrolled<kTile>([&](int i) {
        Simd::store(to + at + i * kWords, changed(from, change, at + i * kWords));
      });
    }
  }

  template <int Count>
  static Vector changed(Row from, const RowChange<Count>& change, int at) {
    Vector sums = Simd::load(from + at);
    unrolled<Count>([&](int i) {
      sums = Simd::subtract16(sums, Simd::load(change.removed[i] + at));
      sums = Simd::add16(sums, Simd::load(change.added[i] + at));
    });
    return sums;
  }
};

}  // namespace yomikiri
