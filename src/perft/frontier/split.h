// How a count is cut into numbered units of work.
#pragma once

#include <cstdint>

#include "shogi/board.h"

namespace yomikiri::perft {

inline constexpr int kMaxUnits = 1 << 14;

// Every sequence passes through one position at `ply`, and that position decides its unit. Neither
// keys, memory nor threads have a say, so a unit means the same on every machine.
struct Split {
  int ply = 1;
  int units = 1;
  // Whether only the pieces of the side that waits decide. Moves that capture nothing leave those
  // alone, so two positions with a common child nearly always share a group, and a unit.
  bool grouped = true;

  // Journals depend on these two: a change needs a new version of their format.
  std::uint32_t group_of(Bitboard waiting, Bitboard moving) const {
    const Bitboard other = grouped ? Bitboard{} : moving;
    std::uint64_t hash = 0;
    for (const std::uint64_t word : {waiting.low(), waiting.high(), other.low(), other.high()}) {
      hash = (hash ^ word) * 0x9E3779B97F4A7C15;
      hash ^= hash >> 29;
    }
    return static_cast<std::uint32_t>(hash * 0xBF58476D1CE4E5B9 >> 32);
  }
  int unit_of(std::uint32_t group) const {
    return static_cast<int>(std::uint64_t{group} * units >> 32);
  }

  std::uint32_t group_of(const Board& board) const {
    return group_of(board.pieces(~board.side()), board.pieces(board.side()));
  }
  std::uint32_t group_after(const Board& board, Move move) const {
    const Bitboard moved = only(move.to()) | only(move.vacated());
    return group_of(board.pieces(board.side()) ^ moved,
                    board.pieces(~board.side()).without(only(move.to())));
  }

  bool operator==(const Split&) const = default;
};

// With a number of units that suits the size of that ply.
Split split_at(const Board& root, int ply, bool grouped);

// With merging, three plies above the end; without, just deep enough to keep many threads busy.
Split usual_split(const Board& root, int depth, bool merging);

}  // namespace yomikiri::perft
