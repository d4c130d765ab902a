// What stands around a king, as far as counting needs it.
#pragma once

#include <array>

#include "shogi/board.h"

namespace yomikiri::perft {

// By type: the squares from which an enemy piece would attack the king or one of its neighbours on
// an empty board.
using KingZone = std::array<Bitboard, 16>;

// The entry of a KingZone that joins those of all one-step moves.
inline constexpr int kAnyStep = kNoType;

struct KingZones {
  KingZones() noexcept;

  std::array<std::array<KingZone, kSquareCount + 1>, 2> of{};  // By colour and king
};

extern const KingZones kKingZones;

inline const KingZone& king_zone(const Board& board, Color color) {
  return kKingZones.of[color][board.king(color)];
}

// The lines on which enemy sliders aim at a king.
struct KingLines {
  Bitboard checkers;
  Bitboard shields;  // Pieces of either side that block a line alone
  Bitboard squares;  // All that lies between the king and those sliders
  // A piece that leaves one of the first, or lands on one of the second, may change `shields`.
  Bitboard on_leaving;
  Bitboard on_landing;
};

[[gnu::always_inline]] inline KingLines king_lines(const Board& board, Color color) {
  const Square king = board.king(color);
  KingLines lines{};
  for (const Square slider : board.aimed_sliders(~color, king)) {
    const Bitboard line = between(king, slider);
    const Bitboard blockers = line & board.occupied();
    const int count = blockers.count();
    lines.squares |= line;
    if (count > 2) continue;
    lines.on_leaving |= blockers;
    if (count == 0) lines.checkers |= only(slider);
    if (count == 1) {
      lines.shields |= blockers;
      lines.on_leaving |= only(slider);
      lines.on_landing |= line;
    }
  }
  return lines;
}

}  // namespace yomikiri::perft
