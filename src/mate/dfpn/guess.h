// The proof and disproof numbers of a move that has not been looked into. Each is a sum of terms
// that stands for the odds against a proof or a disproof, as a logarithm.
#pragma once

#include <array>
#include <cstdint>

#include "mate/dfpn/proof_state.h"
#include "shogi/moves/checks.h"

namespace yomikiri::mate {

// How the attacker, who is to move, has closed in on the king.
struct Net {
  Net() = default;  // Uninitialised
  explicit Net(const Board& board);

  Bitboard attacked;  // By the pieces that bear on the king's surroundings, as if it had left
  Bitboard attacked_twice;
  Bitboard flights;
  int force_near;  // In points: 1 for a pawn to 4 for a dragon
  int force_in_hand;
  int guards;   // The defender's pieces next to the king
  int room;     // Free squares two steps from the king
  int advance;  // Of the king from its last rank, up to 5
};

// How a move has ended of late, with the king on the same square: from -8 for no mate to 8 for
// mate.
class Outcomes {
 public:
  void clear() { outcomes_.fill(0); }
  int of(const Board& board, Square king, Move move) const {
    return outcomes_[slot(board, king, move)];
  }
  void note(const Board& board, Square king, Move move, bool mated) {
    std::int8_t& outcome = outcomes_[slot(board, king, move)];
    outcome = static_cast<std::int8_t>((outcome + (mated ? 8 : -8)) / 2);
  }

 private:
  static constexpr int kSlotBits = 14;

  static std::uint32_t slot(const Board& board, Square king, Move move) {
    const std::uint32_t facts = (move.bits() * 128U + king) * 32 + board.moved_piece(move);
    return facts * 0x9E3779B1 >> (32 - kSlotBits);
  }

  std::array<std::int8_t, 1 << kSlotBits> outcomes_{};
};

// `net` is that of `board`.
ProofState guess_for_check(const Board& board, const Net& net, Move check, int outcome);

// `net` is that of `after`, the position after the evasion.
ProofState guess_for_evasion(const Board& board, const Board& after, const Net& net, Move evasion,
                             int outcome);

}  // namespace yomikiri::mate
