// Every number that tuning may change. They are constants, except in a build with YOMIKIRI_TUNING.
//
// Odds are in hundredths of a logit, reductions in hundredths of a ply, and margins in hundredths
// of the volatility. A rate is in 1024ths. docs/search.md says where the values come from.
#pragma once

// X(name, value, lowest, highest)

// The weights of heuristics/odds.h, which bench/fit_odds.cpp fits.
#define YOMIKIRI_ODDS_PARAMETERS(X)         \
  X(odds_quiet, -240, -1500, 1500)          \
  X(odds_quiet_lead, 540, -1500, 1500)      \
  X(odds_quiet_table, 130, -1500, 1500)     \
  X(odds_quiet_late, -51, -1500, 1500)      \
  X(odds_quiet_shallow, 187, -1500, 1500)   \
  X(odds_quiet_cut, 100, -1500, 1500)       \
  X(odds_quiet_evasion, -62, -1500, 1500)   \
  X(odds_prior, 27, -1500, 1500)            \
  X(odds_reply, 72, -1500, 1500)            \
  X(odds_follow_up, 35, -1500, 1500)        \
  X(odds_plan, 36, -1500, 1500)             \
  X(odds_castle, 35, -1500, 1500)           \
  X(odds_gain, 52, -1500, 1500)             \
  X(odds_killer, 56, -1500, 1500)           \
  X(odds_check, 60, -1500, 1500)            \
  X(odds_shallow_check, 234, -1500, 1500)   \
  X(odds_capture, -330, -1500, 1500)        \
  X(odds_capture_lead, 380, -1500, 1500)    \
  X(odds_capture_table, 300, -1500, 1500)   \
  X(odds_capture_late, -69, -1500, 1500)    \
  X(odds_capture_shallow, 177, -1500, 1500) \
  X(odds_capture_cut, 170, -1500, 1500)     \
  X(odds_capture_evasion, -31, -1500, 1500) \
  X(odds_capture_history, 159, -1500, 1500) \
  X(odds_recapture, 62, -1500, 1500)        \
  X(odds_capture_check, 77, -1500, 1500)    \
  X(odds_node, -30, -1500, 1500)            \
  X(odds_node_lead, 550, -1500, 1500)       \
  X(odds_node_table, 183, -1500, 1500)      \
  X(odds_node_quiet_move, -69, -1500, 1500) \
  X(odds_node_cut, 123, -1500, 1500)        \
  X(odds_node_late, 100, -1500, 1500)

#define YOMIKIRI_SEARCH_PARAMETERS(X)       \
  YOMIKIRI_ODDS_PARAMETERS(X)               \
  X(volatility_floor, 40, 10, 200)          \
  X(volatility_memory, 512, 32, 4096)       \
  X(lead_scale, 400, 100, 800)              \
  X(largest_change, 300, 100, 700)          \
  X(history_rate, 55, 0, 400)               \
  X(history_rate_per_depth, 40, 0, 200)     \
  X(history_blame, 100, 10, 200)            \
  X(gain_rate, 400, 50, 1024)               \
  X(correction_rate, 25, 0, 100)            \
  X(correction_step, 100, 20, 400)          \
  X(correction_decay, 40, 0, 200)           \
  X(capture_order_exchange, 14, 0, 60)      \
  X(capture_order_victim, 4, 0, 40)         \
  X(good_capture, -60, -600, 300)           \
  X(lowest_prior, 350, 100, 1200)           \
  X(lowest_prior_per_depth, 50, 0, 200)     \
  X(rfp_odds, 350, 0, 900)                  \
  X(rfp_per_depth, 30, 0, 150)              \
  X(rfp_improving, 50, -200, 300)           \
  X(rfp_discount, 50, 0, 300)               \
  X(nmp_odds, 250, -200, 900)               \
  X(nmp_improving, 50, -200, 300)           \
  X(nmp_reduction, 400, 100, 900)           \
  X(nmp_per_depth, 25, 0, 70)               \
  X(iir_depth, 5, 2, 16)                    \
  X(prune_odds, 300, 0, 900)                \
  X(prune_per_depth, 50, 0, 200)            \
  X(prune_pv, 100, -100, 600)               \
  X(prune_cut, 50, -200, 400)               \
  X(prune_capture, 25, -300, 300)           \
  X(quiet_hope, 50, -300, 500)              \
  X(lmp_base, 100, -300, 1500)              \
  X(lmp_per_depth, 250, 50, 1000)           \
  X(lmp_improving, 150, -50, 600)           \
  X(lmr_base, 30, -300, 400)                \
  X(lmr_depth, -10, -200, 200)              \
  X(lmr_late, 15, -30, 100)                 \
  X(lmr_odds, 35, 0, 100)                   \
  X(lmr_improving, 20, -60, 120)            \
  X(lmr_pv, 120, -100, 500)                 \
  X(lmr_cut, 180, -100, 500)                \
  X(lmr_capture, -60, -300, 300)            \
  X(singular_depth, 6, 3, 16)               \
  X(singular_margin, 20, 0, 200)            \
  X(quiescence_odds, 280, 0, 800)           \
  X(quiescence_loss, 100, 0, 600)           \
  X(aspiration_window, 25, 3, 200)          \
  X(aspiration_growth, 200, 120, 500)       \
  X(improving_half_vote, 20, 1, 400)        \
  X(improving_vote_memory, 71, 0, 200)      \
  X(improving_after_capture, 256, 0, 512)   \
  X(improving_after_drop, 256, 0, 512)      \
  X(time_moves_left, 44, 20, 80)            \
  X(time_fewest_moves, 18, 5, 40)           \
  X(time_fewest_without_refund, 32, 10, 60) \
  X(time_most, 400, 150, 800)               \
  X(time_ponder, 125, 100, 200)             \
  X(time_obvious, 35, 10, 150)              \
  X(time_rivalry, 120, 0, 400)              \
  X(time_new_move, 35, 0, 200)              \
  X(time_falling, 100, 0, 400)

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
