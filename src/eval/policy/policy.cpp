#include "eval/policy/policy.h"

#include <algorithm>

#include "base/flatten.h"
#include "base/simd/simd.h"
#include "eval/policy/features.h"

namespace yomikiri::policy {

Policy::Policy(std::span<const std::int16_t> weights) : weights_(weights.size()) {
  std::ranges::copy(weights, weights_.data());
}

YOMIKIRI_FLATTEN void Policy::score(const Board& board, Move last, std::span<const Move> moves,
                                    std::int16_t* scores) const {
  using Simd = simd::Best;
  static_assert(kColumns * sizeof(std::int16_t) == simd::kVectorBytes);
  const Features features(board, last);
  const std::int16_t* weights = weights_.data();

  Bitboard destinations{};
  for (const Move move : moves) destinations |= only(move.to());
  alignas(simd::kVectorBytes) std::array<std::array<std::int16_t, kColumns>, kSquareCount> sums;
  for (const Square to : destinations) {
    auto sum = Simd::zero();
    features.of_destination(
        to, [&](int row) { sum = Simd::add16(sum, Simd::load(weights + row * kColumns)); });
    Simd::store(&sums[to], sum);
  }
  for (const Move move : moves) {
    const int column = column_of(board, move);
    int sum = sums[move.to()][column];
    features.of_origin(move, [&](int row) { sum += weights[row * kColumns + column]; });
    *scores++ = static_cast<std::int16_t>(sum);
  }
}

}  // namespace yomikiri::policy
