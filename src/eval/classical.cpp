#include "eval/classical.h"

#include <algorithm>
#include <cstdlib>

#include "eval/material.h"

namespace yomikiri {
namespace {

constexpr int kTempo = 20;

// By PieceType. A piece in hand can go anywhere, which makes it worth more than on the board.
constexpr std::array<int, 8> kHandBonus = {0, 12, 30, 35, 55, 90, 110, 65};
constexpr std::array<int, 8> kDropThreat = {0, 0, 1, 2, 3, 2, 4, 3};
constexpr std::array<int, kPieceTypeCount> kMobilityBonus = {0, 0, 2, 0, 0, 6, 6, 0,
                                                             0, 0, 0, 0, 0, 5, 5};

// A king belongs near a corner of its own camp. By file, and by rank from the far side.
constexpr std::array<int, 9> kKingFileBonus = {150, 200, 160, 80, 0, 80, 160, 200, 150};
constexpr std::array<int, 9> kKingRankBonus = {0, 0, -30, -110, -130, -100, -45, 0, 0};

// For a gold or a silver, by its distance in king steps from a king.
constexpr std::array<int, 9> kGuardBonus = {0, 50, 35, 20, 0, 0, 0, 0, 0};
constexpr std::array<int, 9> kSiegeBonus = {0, 90, 90, 55, 35, 22, 12, 0, 0};

// By rank from the far side.
constexpr std::array<int, 9> kPawnRankBonus = {0, 25, 25, 22, 12, 6, 0, -5, -15};
constexpr std::array<int, 9> kKnightRankBonus = {0, 0, -25, -10, 0, 0, 10, 0, 0};

constexpr int kShelterPawnBonus = 14;
constexpr int kRookBesideKingPenalty = 50;
constexpr int kMaxKingDanger = 1500;

int king_steps(Square a, Square b) {
  return std::max(std::abs(file_of(a) - file_of(b)), std::abs(rank_of(a) - rank_of(b)));
}

int placement(const Board& board, Color color, PieceType type, Square square) {
  const int from_own_king = king_steps(square, board.king(color));
  const int from_enemy_king = king_steps(square, board.king(~color));
  const int rank = relative_rank(color, square);
  switch (type) {
    case kKing:
      return kKingFileBonus[file_of(square)] + kKingRankBonus[rank];
    case kPawn:
      return kPawnRankBonus[rank] + (from_own_king <= 2 ? kShelterPawnBonus : 0);
    case kKnight:
      return kKnightRankBonus[rank];
    case kRook:
      return from_own_king <= 2 ? -kRookBesideKingPenalty : 0;
    case kLance:
    case kBishop:
      return 0;
    default:
      return kGuardBonus[from_own_king] + kSiegeBonus[from_enemy_king];
  }
}

// What one side's pieces add up to.
struct Forces {
  int score = 0;
  Bitboard covered{};  // By pieces other than the king
  int hits_near_enemy_king = 0;
  int drop_threat = 0;
};

Forces survey(const Board& board, Color color) {
  Forces forces;
  const Bitboard enemy_ring = king_attacks(board.king(~color));
  for (const Square square : board.pieces(color)) {
    const PieceType type = type_of(board.at(square));
    forces.score += piece_value(type) + placement(board, color, type, square);
    if (type == kKing) continue;
    const Bitboard reach = attacks(color, type, square, board.occupied());
    forces.covered |= reach;
    forces.hits_near_enemy_king += (reach & enemy_ring).count();
    forces.score += kMobilityBonus[type] * reach.without(board.pieces(color)).count();
  }
  for (const PieceType type : kHandTypes) {
    const int count = board.hand(color).count(type);
    forces.score += count * piece_value(type) + std::min(count, 2) * kHandBonus[type];
    forces.drop_threat += std::min(count, 2) * kDropThreat[type];
  }
  return forces;
}

// Attacks beside the king count for more the more pieces can be dropped to join them.
int king_danger(const Board& board, Color color, const Forces& own, const Forces& enemy) {
  const Bitboard ring = king_attacks(board.king(color));
  const int weak = (ring & enemy.covered).without(own.covered).count();
  const int flights = ring.without(board.pieces(color) | enemy.covered).count();
  const int pressure = enemy.hits_near_enemy_king + 2 * weak;
  const int cramp = std::max(0, 2 - flights);
  return std::min(kMaxKingDanger, pressure * (10 + pressure + 3 * enemy.drop_threat) +
                                      4 * cramp * enemy.drop_threat);
}

}  // namespace

int classical_evaluation(const Board& board) {
  const Color us = board.side();
  const Forces ours = survey(board, us);
  const Forces theirs = survey(board, ~us);
  return kTempo + ours.score - theirs.score - king_danger(board, us, ours, theirs) +
         king_danger(board, ~us, theirs, ours);
}

}  // namespace yomikiri
