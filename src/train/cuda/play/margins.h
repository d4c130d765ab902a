// The numbers of the GPU's search, for bench/tune_gpu_search.cpp to tune. Scores are on the scale
// of 600, depths in 16ths of a ply, and gaps to the policy's favourite in 32nds of a logit.
#pragma once

#include <cstdint>

// X(name, value, step for tuning)
#define YOMIKIRI_GPU_MARGINS(X) \
  X(aspiration, 70, 25)         \
  X(rfp_base, 20, 30)           \
  X(rfp_slope, 70, 20)          \
  X(null_margin, 80, 50)        \
  X(null_reduction, 56, 10)     \
  X(futility_base, 80, 40)      \
  X(futility_slope, 90, 30)     \
  X(capture_margin, 150, 60)    \
  X(capture_share, 12, 3)       \
  X(quiet_margin, 150, 60)      \
  X(quiet_count, 40, 12)        \
  X(count_base, 40, 14)         \
  X(count_square, 20, 7)        \
  X(count_pv, 48, 24)           \
  X(count_evasion, 16, 16)      \
  X(gap_base, 70, 20)           \
  X(gap_slope, 22, 8)           \
  X(gap_root, 60, 24)           \
  X(gap_evasion, 30, 24)        \
  X(lmr_base, 6, 5)             \
  X(lmr_log, 56, 16)            \
  X(lmr_gap, 32, 14)            \
  X(lmr_pv, 8, 5)               \
  X(lmr_root, 0, 5)             \
  X(lmr_capture, 6, 6)          \
  X(lmr_evasion, 4, 6)          \
  X(check_extension, 6, 4)      \
  X(capture_extension, 0, 4)    \
  X(no_move_reduction, 4, 5)    \
  X(history_weight, 32, 16)     \
  X(history_malus, 32, 14)      \
  X(killer_bonus, 40, 20)       \
  X(check_bonus, 20, 16)        \
  X(flight_bonus, 60, 30)       \
  X(bad_capture_gap, 30, 24)    \
  X(bad_capture_slope, 8, 6)

namespace yomikiri::train::cuda {

struct alignas(4) Margins {
#define YOMIKIRI_DECLARE(name, value, step) std::int16_t name = (value);
  YOMIKIRI_GPU_MARGINS(YOMIKIRI_DECLARE)
#undef YOMIKIRI_DECLARE
};

}  // namespace yomikiri::train::cuda
