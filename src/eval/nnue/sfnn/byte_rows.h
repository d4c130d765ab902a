// An SFNN's first layer is so wide that its speed is that of the caches. Nearly all of its weights
// fit in a byte, so they are kept as bytes, which halves what a move reads; the rest are listed.
#pragma once

#include <cstdint>
#include <span>

#include "eval/rows.h"

namespace yomikiri::nnue {

// The accumulator holds doubled sums, in runs of 32 from its first half and the 32 that they are
// multiplied with. In a row, the bytes of two such neurons lie side by side.
inline constexpr int kByteRowStep = 128;

struct Outlier {
  std::uint16_t position;  // In the accumulator
  std::int16_t doubled;
};

struct ByteRow {
  const std::int8_t* bytes;  // Zero for an outlier
  const Outlier* outliers;
  const Outlier* outliers_end;
};

// What eval/rows.h does for rows of 16-bit weights.
template <typename Simd>
struct ByteRows {
  using RowType = ByteRow;
  using Vector = typename Simd::Vector;
  static constexpr int kWords = simd::kVectorBytes / 2;
  static constexpr int kTile = kByteRowStep / kWords;

  struct Tile {
    Tile(Row from, int at) {
      unrolled<kTile>([&](int i) { sums[i] = Simd::load(from + at + i * kWords); });
    }
    template <int Count>
    Tile(Row from, const RowChange<Count, ByteRow>& change, int at) : Tile(from, at) {
      unrolled<Count>([&](int i) {
        apply<Simd::subtract16>(change.removed[i], at);
        apply<Simd::add16>(change.added[i], at);
      });
    }

    template <auto kOperation>
    void apply(const ByteRow& row, int at) {
      unrolled<kTile / 2>([&](int i) {
        const Vector bytes = Simd::load(row.bytes + at + i * simd::kVectorBytes);
        sums[2 * i] = kOperation(sums[2 * i], Simd::doubled_low_bytes(bytes));
        sums[2 * i + 1] = kOperation(sums[2 * i + 1], Simd::doubled_high_bytes(bytes));
      });
    }

    void store(std::int16_t* to, int at) const {
      unrolled<kTile>([&](int i) { Simd::store(to + at + i * kWords, sums[i]); });
    }

    Vector sums[kTile];
  };

  static void adjust(int size, std::int16_t* sums, std::span<const ByteRow> removed,
                     std::span<const ByteRow> added) {
    for (int at = 0; at < size; at += kByteRowStep) {
      Tile tile(sums, at);
      for (const ByteRow& row : removed) tile.template apply<Simd::subtract16>(row, at);
      for (const ByteRow& row : added) tile.template apply<Simd::add16>(row, at);
      tile.store(sums, at);
    }
    apply_outliers(sums, removed, added);
  }

  template <int Count>
  static void update(int size, Row from, RowChange<Count, ByteRow> change, std::int16_t* to) {
    for (int at = 0; at < size; at += kByteRowStep) Tile(from, change, at).store(to, at);
    apply_outliers(to, change.removed, change.added);
  }

  static void apply_outliers(std::int16_t* sums, std::span<const ByteRow> removed,
                             std::span<const ByteRow> added) {
    const auto apply = [sums](const ByteRow& row, int sign) {
      for (const Outlier& outlier : std::span(row.outliers, row.outliers_end)) {
        sums[outlier.position] += sign * outlier.doubled;
      }
    };
    for (const ByteRow& row : removed) apply(row, -1);
    for (const ByteRow& row : added) apply(row, 1);
  }
};

}  // namespace yomikiri::nnue
