// The numbers of the GPU's search, as bench/tune_gpu_search.cpp tuned them. Scores are on the scale
// of 600, depths in 16ths of a ply, and gaps to the policy's favourite in 32nds of a logit.
#pragma once

#include <cstdint>

// X(name, value, step for tuning)
#define YOMIKIRI_GPU_MARGINS(X) \
  X(aspiration, 64, 25)         \
  X(rfp_base, 28, 30)           \
  X(rfp_slope, 83, 20)          \
  X(null_margin, 100, 50)       \
  X(null_reduction, 58, 10)     \
  X(futility_base, 93, 40)      \
  X(futility_slope, 112, 30)    \
  X(capture_margin, 123, 60)    \
  X(capture_share, 15, 3)       \
  X(quiet_margin, 206, 60)      \
  X(quiet_count, 37, 12)        \
  X(count_base, 44, 14)         \
  X(count_square, 13, 7)        \
  X(count_pv, 74, 24)           \
  X(count_evasion, 18, 16)      \
  X(gap_base, 68, 20)           \
  X(gap_slope, 18, 8)           \
  X(gap_root, 42, 24)           \
  X(gap_evasion, 37, 24)        \
  X(lmr_base, 11, 5)            \
  X(lmr_log, 74, 16)            \
  X(lmr_gap, 40, 14)            \
  X(lmr_pv, 3, 5)               \
  X(lmr_root, 0, 5)             \
  X(lmr_capture, -1, 6)         \
  X(lmr_evasion, 2, 6)          \
  X(check_extension, 17, 4)     \
  X(capture_extension, 0, 4)    \
  X(no_move_reduction, 7, 5)    \
  X(history_weight, 80, 16)     \
  X(history_malus, 26, 14)      \
  X(killer_bonus, 64, 20)       \
  X(check_bonus, 6, 16)         \
  X(flight_bonus, 20, 30)       \
  X(bad_capture_gap, 13, 24)    \
  X(bad_capture_slope, 8, 6)

namespace yomikiri::train::cuda {

struct alignas(4) Margins {
#define YOMIKIRI_DECLARE(name, value, step) std::int16_t name = (value);
  YOMIKIRI_GPU_MARGINS(YOMIKIRI_DECLARE)
#undef YOMIKIRI_DECLARE
};

}  // namespace yomikiri::train::cuda
