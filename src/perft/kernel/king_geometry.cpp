#include "perft/kernel/king_geometry.h"

namespace yomikiri::perft {

KingZones::KingZones() noexcept {
  for (const Color color : kColors) {
    for (const Square king : kSquares) {
      KingZone& zone = of[color][king];
      for (const Square target : king_attacks(king) | only(king)) {
        for (int index = kPawn; index < kPieceTypeCount; ++index) {
          const auto type = static_cast<PieceType>(index);
          zone[type] |= open_board_attacks(color, type, target);
          zone[kAnyStep] |= step_attacks(color, type, target);
        }
      }
    }
  }
}

// Ahead of the globals of a program that uses the library, which may already count.
[[gnu::init_priority(101)]] const KingZones kKingZones;

}  // namespace yomikiri::perft
