// Every number that tuning may change. They are constants, except in a build with YOMIKIRI_TUNING.
//
// Margins are in evaluation units. The `lmr_` reductions and `correction_weight` are in 1024ths,
// and the improving signal and other weights in 256ths. A move's prior is in 32nds of a logit. The
// signal's means are those that the bench's statistics show by default.
#pragma once

// X(name, value, lowest, highest)
#define YOMIKIRI_SEARCH_PARAMETERS(X)           \
  X(aspiration_window, 24, 5, 100)              \
  X(aspiration_growth, 110, 32, 256)            \
  X(improving_mean_lmr, 93, 0, 256)             \
  X(improving_mean_rfp, 217, 0, 256)            \
  X(improving_mean_nmp, 134, 0, 256)            \
  X(improving_mean_lmp, 63, 0, 256)             \
  X(improving_half_vote, 18, 1, 300)            \
  X(improving_vote_memory, 71, 0, 200)          \
  X(improving_after_capture, 318, 0, 512)       \
  X(improving_after_drop, 267, 0, 512)          \
  X(razor_base, 500, 100, 1000)                 \
  X(razor_per_depth_squared, 290, 50, 600)      \
  X(rfp_max_depth, 14, 4, 20)                   \
  X(rfp_per_depth, 85, 30, 200)                 \
  X(rfp_table_miss, 20, 0, 30)                  \
  X(rfp_improving, 540, 0, 900)                 \
  X(rfp_worsening, 85, 0, 256)                  \
  X(rfp_correction, 190, 0, 512)                \
  X(nmp_base, 370, 0, 600)                      \
  X(nmp_per_depth, 17, 0, 40)                   \
  X(nmp_improving, 53, 0, 200)                  \
  X(nmp_reduction, 6, 2, 9)                     \
  X(probcut_margin, 195, 80, 500)               \
  X(hindsight_margin, 175, 50, 400)             \
  X(probcut_table_margin, 420, 200, 800)        \
  X(iir_min_depth, 6, 2, 10)                    \
  X(lmp_base, 768, 256, 2560)                   \
  X(lmp_per_depth_squared, 256, 128, 1024)      \
  X(futility_base, 50, 0, 300)                  \
  X(futility_no_best_move, 150, 0, 300)         \
  X(futility_per_depth, 125, 40, 300)           \
  X(capture_futility_base, 230, 50, 600)        \
  X(capture_futility_per_depth, 215, 50, 500)   \
  X(history_prune_per_depth, 4200, 1000, 12000) \
  X(history_per_ply, 3200, 1000, 10000)         \
  X(see_quiet_per_depth_squared, 26, 5, 100)    \
  X(see_capture_per_depth, 160, 50, 400)        \
  X(singular_min_depth, 6, 4, 10)               \
  X(singular_margin, 240, 64, 768)              \
  X(singular_pv_margin, 320, 0, 768)            \
  X(double_extension_margin, 10, 0, 100)        \
  X(double_extension_pv_margin, 220, 0, 500)    \
  X(triple_extension_margin, 100, 30, 400)      \
  X(lmr_scale, 470, 250, 800)                   \
  X(lmr_not_improving, 102, 0, 256)             \
  X(lmr_base, 1150, 0, 2500)                    \
  X(lmr_wide_window, 650, 0, 1500)              \
  X(lmr_offset, 650, -1000, 2000)               \
  X(lmr_per_move, 65, 0, 150)                   \
  X(lmr_was_pv, 1650, 0, 3500)                  \
  X(lmr_pv, 950, 0, 2500)                       \
  X(lmr_table_promise, 950, 0, 2000)            \
  X(lmr_cut_node, 2900, 0, 4500)                \
  X(lmr_no_table_move, 1000, 0, 2000)           \
  X(lmr_table_capture, 1200, 0, 2500)           \
  X(lmr_many_cutoffs, 1050, 0, 2500)            \
  X(lmr_table_move, 2000, 0, 3500)              \
  X(lmr_history, 26, 5, 80)                     \
  X(lmr_check, 0, 0, 2500)                      \
  X(lmr_deeper_margin, 45, 10, 150)             \
  X(lmr_shallower_margin, 9, 0, 40)             \
  X(bonus_per_depth, 130, 40, 400)              \
  X(bonus_late_move, 1400, 0, 3000)             \
  X(bonus_max, 1600, 600, 4000)                 \
  X(malus_per_depth, 750, 100, 1500)            \
  X(malus_max, 2300, 600, 4000)                 \
  X(check_order_bonus, 16000, 0, 40000)         \
  X(policy_par, 24, 0, 300)                     \
  X(policy_order, 320, 0, 1500)                 \
  X(policy_order_base, 8000, -30000, 30000)     \
  X(policy_check_bonus, 4000, 0, 40000)         \
  X(policy_prune_base, 100, 0, 400)             \
  X(policy_prune_per_depth, 16, 0, 100)         \
  X(lmr_policy, 16, 0, 32)                      \
  X(correction_weight, 72, 0, 256)              \
  X(quiescence_futility, 330, 80, 700)          \
  X(quiescence_see, 75, 0, 400)

namespace yomikiri::search {

struct Parameters {
#if defined(YOMIKIRI_TUNING)
#define YOMIKIRI_DECLARE(name, value, lowest, highest) int name = (value);
#else
#define YOMIKIRI_DECLARE(name, value, lowest, highest) static constexpr int name = (value);
#endif
  YOMIKIRI_SEARCH_PARAMETERS(YOMIKIRI_DECLARE)
#undef YOMIKIRI_DECLARE
};

}  // namespace yomikiri::search
