// Which nodes and moves the GPU's search leaves out, and how deeply it searches the others.
#pragma once

#include "train/cuda/play/ordering.h"

namespace yomikiri::train::cuda {

// In 16ths, and straight between the powers of two.
YOMIKIRI_PORTABLE int rough_log2(int number) {
  const int octave = highest_bit(number);
  return 16 * octave + (number << 4 >> octave) - 16;
}

struct Selectivity {
  const Margins& margins;
  const Frame& frame;
  bool at_root;

  // Whether the node fails high unsearched: by standing pat, or by reverse futility.
  YOMIKIRI_PORTABLE bool stands(int estimate) const {
    if (frame.depth == 0) return estimate >= frame.beta;
    const int margin = max(margins.rfp_base + (margins.rfp_slope * frame.depth >> 4), 0);
    return !frame.pv && frame.beta > -kMostStatic && estimate - margin >= frame.beta;
  }

  YOMIKIRI_PORTABLE bool tries_null_move(int estimate) const {
    return frame.depth > kOnePly && !frame.pv && frame.move != 0 && abs(frame.beta) < kMostStatic &&
           estimate >= frame.beta + margins.null_margin;
  }

  // The most that a quiet move is expected to reach.
  YOMIKIRI_PORTABLE int quiet_hope() const {
    return frame.eval + margins.futility_base + (margins.futility_slope * frame.depth >> 4);
  }

  YOMIKIRI_PORTABLE int capture_hope(int gain) const {
    const int margin = frame.depth == 0
                           ? margins.quiet_margin
                           : margins.capture_margin + (margins.futility_slope * frame.depth >> 3);
    return frame.eval + (gain * margins.capture_share >> 4) + margin;
  }

  // Whether a move with this gap, and so all after it, are too unlikely to be searched.
  YOMIKIRI_PORTABLE bool is_too_late(int gap, int candidates) const {
    if (frame.best < -kMostStatic) return false;
    const int depth = frame.depth;
    const bool evades = frame.checkers != 0;
    const int widest =
        margins.gap_base + (margins.gap_slope * depth >> 4) + (evades ? margins.gap_evasion : 0);
    if (at_root) {
      return candidates != 0 && (frame.picked >= candidates || gap > widest + margins.gap_root);
    }
    const int count = margins.count_base + (margins.count_square * depth * depth >> 8) +
                      (frame.pv ? margins.count_pv : 0) + (evades ? margins.count_evasion : 0);
    return depth == 0 || 16 * frame.picked > count || gap > widest;
  }

  // No more than the ply that a move takes.
  YOMIKIRI_PORTABLE int extension(const Ply& child, Word entry) const {
    if ((entry & kLosesMaterial) != 0) return 0;
    return child.checkers != 0 ? min(margins.check_extension, kOnePly)
           : child.victim != 0 ? min(margins.capture_extension, kOnePly - 4)
                               : 0;
  }

  YOMIKIRI_PORTABLE int reduction(bool good_capture, int gap) const {
    if (frame.searched == 0 || frame.depth <= kOnePly) return 0;
    if (good_capture) return max(margins.lmr_capture, 0);
    const int lateness =
        rough_log2(frame.searched + 1) * (rough_log2(frame.depth) - rough_log2(kOnePly));
    return max(margins.lmr_base + (lateness * margins.lmr_log >> 12) +
                   (gap * margins.lmr_gap >> 8) - (frame.pv ? margins.lmr_pv : 0) -
                   (at_root ? margins.lmr_root : 0) -
                   (frame.checkers != 0 ? margins.lmr_evasion : 0),
               0);
  }
};

}  // namespace yomikiri::train::cuda
