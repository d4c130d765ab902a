#pragma once

#include <cstdint>

#include "shogi/types.h"

namespace yomikiri {

// Pieces by how they move: pawn, lance, knight, silver, bishop, rook, gold, king, horse, dragon.
inline constexpr int kPieceKinds = 10;
constexpr int kind_of(PieceType type) {
  constexpr std::uint64_t kKinds = 0x0986666765432100;
  return static_cast<int>(kKinds >> 4 * type & 15);
}

}  // namespace yomikiri
