#include "perft/king_geometry.h"

namespace yomikiri::perft {

const std::array<std::array<KingZone, kSquareCount + 1>, 2> kKingZones = []() noexcept {
  std::array<std::array<KingZone, kSquareCount + 1>, 2> zones{};
  for (const Color color : kColors) {
    for (const Square king : kSquares) {
      KingZone& zone = zones[color][king];
      for (const Square target : king_attacks(king) | only(king)) {
        for (int index = kPawn; index < kPieceTypeCount; ++index) {
          const auto type = static_cast<PieceType>(index);
          zone[type] |= open_board_attacks(color, type, target);
          zone[kAnyStep] |= step_attacks(color, type, target);
        }
      }
    }
  }
  return zones;
}();

}  // namespace yomikiri::perft
