// How the policy's weights are numbered; features.h finds a move's.
#pragma once

#include "eval/kinds.h"

namespace yomikiri::policy {

inline constexpr int kColumns = 32;

// A score is a logit, times this.
inline constexpr int kLogitScale = 32;

struct Layout {
  static constexpr int kOffsets = 9 * 17;  // Files apart, and ranks ahead or behind
  static constexpr int kSafeties = 4;      // Not attacked; attacked, and held by 0, 1 or more
  static constexpr int kPressures = 3;     // On a king: none, one or two neighbours, more
  static constexpr int kOccupants = 1 + 4 * kPieceKinds;
  static constexpr int kDirections = 7;
  static constexpr int kControls = 16;

  // Where each group of rows starts.
  static constexpr int kSquare = 0;
  static constexpr int kToTheirKing = kSquare + 2 * kSquareCount;
  static constexpr int kToOurKing = kToTheirKing + kPressures * 3 * kOffsets;
  static constexpr int kToLastMove = kToOurKing + kPressures * kOffsets;
  static constexpr int kControl = kToLastMove + 2 * kOffsets + 2;
  static constexpr int kLines = kControl + kControls * kControls;
  static constexpr int kNeighbour = kLines + kSafeties * 128;
  static constexpr int kPhase = kNeighbour + kSafeties * kDirections * kOccupants;
  static constexpr int kHeld = kPhase + kPressures * kPressures * 4 * 4;
  static constexpr int kFromSquare = kHeld + 4;
  static constexpr int kFromControl = kFromSquare + 2 * kSquareCount;
  static constexpr int kFromOurKing = kFromControl + kControls * 4 * 2;
  static constexpr int kFromTheirKing = kFromOurKing + kPressures * kOffsets;
  static constexpr int kStep = kFromTheirKing + kOffsets;
  static constexpr int kRows = kStep + kOffsets;

  // Calls visit(direction, files to either side, ranks behind) for a destination's neighbours.
  template <typename Visit>
  static constexpr void for_each_direction(Visit visit) {
    visit(0, 0, -1);
    visit(1, 1, -1);
    visit(2, 1, 0);
    visit(3, 1, 1);
    visit(4, 0, 1);
    visit(5, 1, -2);
    visit(6, 0, -2);
  }
};

}  // namespace yomikiri::policy
