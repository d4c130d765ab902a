// The product's evaluation, to the last unit.
#pragma once

#include "train/cuda/board/attack_rows.h"

namespace yomikiri::train::cuda {

// Eight neurons. A Word holds two, as 65,536 times one plus the other, so that plain additions
// work; kLowBias, in the row of biases, keeps the low one from borrowing.
using Neurons = Four<Word>;
inline constexpr Word kLowBias = 0x8000;

struct alignas(8) OutputWeights {
  Word bytes[2];
};

// Its pointers are the host's on the way to the device, and then the device's.
struct PlayingNetwork {
  // Rows lie as in ParameterLayout. Those of the output are zeros.
  static constexpr int kZeroRow = ParameterLayout::kOutputRow;

  const Neurons* rows;
  const OutputWeights* outputs;  // The side to move's, then the other's
  const std::int16_t* policy;
  int groups;  // Of eight neurons
  int divisor;
  int output_bias;
  int to_standard_scale;  // In 4,096ths
};

// Two neurons, clamped and squared, times the low or high two bytes of `weights`.
template <bool kHigh>
YOMIKIRI_PORTABLE Word add_squares(Word sum, Word pair, Word weights) {
#if defined(__CUDA_ARCH__)
  const Word both = __vimin_s16x2_relu(pair ^ kLowBias, 0x00FF00FF);
  const Word low = both & 255;
  const Word squares = low * low + (both - low) * (both >> 16);
  if constexpr (kHigh) {
    asm("dp2a.hi.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(squares), "r"(weights));
  } else {
    asm("dp2a.lo.u32.s32 %0, %1, %2, %0;" : "+r"(sum) : "r"(squares), "r"(weights));
  }
  return sum;
#else
  const auto term = [&](Word neuron, int byte) -> Word {
    const int active = clamp(static_cast<std::int16_t>(neuron), 0, 255);
    return active * active * static_cast<std::int8_t>(weights >> 8 * byte);
  };
  return sum + term(pair ^ kLowBias, kHigh ? 2 : 0) + term(pair >> 16, kHigh ? 3 : 1);
#endif
}

// Sums are Black's view and then White's.
class Evaluation {
 public:
  YOMIKIRI_PORTABLE Evaluation(const PlayingNetwork& network, const Mailbox& board)
      : network_(network), board_(board) {}

  // Finds the sums of `ply` from those just before them in memory. `side` is to move.
  YOMIKIRI_PORTABLE void follow(const Ply& ply, int side, bool is_root, PieceRows& rows,
                                Neurons* sums) const {
    const int fresh = is_root ? 3 : views_renewed(ply, side ^ 1);
    rows.find(board_, ply, side ^ 1, fresh);
    pad(rows.added);
    each_index(2 * network_.groups, [&](int i) {
      const int view = i < network_.groups ? 0 : 1;
      const Neurons* column = network_.rows + (i - view * network_.groups);
      Neurons sum{};
      if ((fresh >> view & 1) == 0) {
        sum = sums[i - 2 * network_.groups];
        YOMIKIRI_UNROLLED for (int k = 0; k < 4; ++k) {
          if (k >= rows.added.sizes[view]) break;
          const Neurons row = column[rows.removed[view][k] * network_.groups];
          YOMIKIRI_UNROLLED for (int j = 0; j < 4; ++j) sum.at[j] -= row.at[j];
        }
      }
      sums[i] = with_rows(sum, column, rows.added, view);
    });
  }

  YOMIKIRI_PORTABLE int evaluate(const Ply& ply, int side, const Attacks& attacks, AttackRows& rows,
                                 const Neurons* sums) const {
    AttackFinder(board_, attacks, ply, rows).find(side);
    pad(rows.lists);
    const Word total = index_sum(2 * network_.groups, [&](int i) {
      const int view = i < network_.groups ? 0 : 1;
      const int group = i - view * network_.groups;
      const OutputWeights weights = network_.outputs[(view ^ side) * network_.groups + group];
      const Neurons neurons = with_rows(sums[i], network_.rows + group, rows.lists, view);
      Word sum = 0;
      YOMIKIRI_UNROLLED for (int j = 0; j < 2; ++j) {
        sum = add_squares<false>(sum, neurons.at[2 * j], weights.bytes[j]);
        sum = add_squares<true>(sum, neurons.at[2 * j + 1], weights.bytes[j]);
      }
      return sum;
    });
    return static_cast<int>(total + network_.output_bias) / network_.divisor;
  }

 private:
  // So that four rows can always be on their way at once.
  YOMIKIRI_PORTABLE static void pad(RowLists& lists) {
    each_lane([&](int lane) {
      const int view = lane >> 2;
      if (view < 2) lists.rows[view][lists.sizes[view] + (lane & 3)] = PlayingNetwork::kZeroRow;
    });
  }

  YOMIKIRI_PORTABLE Neurons with_rows(Neurons sum, const Neurons* column, const RowLists& lists,
                                      int view) const {
    const int size = lists.sizes[view];
    YOMIKIRI_ROLLED for (int first = 0; first < size; first += 4) {
      YOMIKIRI_UNROLLED for (int k = 0; k < 4; ++k) {
        const Neurons row = column[lists.rows[view][first + k] * network_.groups];
        YOMIKIRI_UNROLLED for (int j = 0; j < 4; ++j) sum.at[j] += row.at[j];
      }
    }
    return sum;
  }

  const PlayingNetwork& network_;
  const Mailbox& board_;
};

}  // namespace yomikiri::train::cuda
