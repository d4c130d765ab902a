// Static exchange evaluation: what a move wins if both sides then capture on its square, cheapest
// piece first, for as long as that pays. Pins and the promotions of recaptures are ignored.
#pragma once

#include <array>

#include "eval/material.h"
#include "shogi/moves/checks.h"

namespace yomikiri::search {

// capture_value() by PieceType.
inline constexpr auto kCaptureValues = [] {
  std::array<int, 16> values{};
  for (int type = kPawn; type < kPieceTypeCount; ++type) {
    values[type] = capture_value(static_cast<PieceType>(type));
  }
  return values;
}();

// What a move wins before any reply.
inline int material_gain(const Board& board, Move move) {
  const int promotion = move.is_promotion() ? promotion_gain(type_of(board.at(move.from()))) : 0;
  return kCaptureValues[type_of(board.at(move.to()))] + promotion;
}

// `attackers` must not be empty. A king comes last.
inline Square cheapest_attacker(const Board& board, Bitboard attackers) {
  const auto rank = [&board](Square square) {
    const PieceType type = type_of(board.at(square));
    return (type == kKing ? 1 << 14 : kCaptureValues[type]) << 8 | square;
  };
  int cheapest = 1 << 30;
  for (const Square square : attackers) cheapest = std::min(cheapest, rank(square));
  return static_cast<Square>(cheapest & 255);
}

inline bool see_ge(const Board& board, Move move, int threshold) {
  const Square to = move.to();
  const PieceType mover = type_of(board.moved_piece(move));
  // What the side that has just moved is ahead of its aim. A promotion counts only while the
  // promoted piece survives, so that it is left out altogether.
  int lead = kCaptureValues[type_of(board.at(to))] - threshold;
  if (lead < 0) return false;
  int at_stake = kCaptureValues[mover];
  if (lead >= at_stake) return true;

  Bitboard occupied = board.occupied().without(only(move.vacated()));
  for (Color side = ~board.side();; side = ~side) {
    const bool is_ours = side == board.side();
    const Bitboard attackers = board.attackers(side, to, occupied) & occupied;
    if (attackers.empty()) return !is_ours;
    const Square from = cheapest_attacker(board, attackers);
    occupied ^= only(from);
    if (from == board.king(side)) {
      return board.attackers(~side, to, occupied).intersects(occupied) != is_ours;
    }
    lead = at_stake - lead - 1;
    at_stake = kCaptureValues[type_of(board.at(from))];
    if (lead >= at_stake) return is_ours;
  }
}

}  // namespace yomikiri::search
