#pragma once

#include <cstddef>
#include <cstdint>

#include "shogi/zobrist.h"

namespace yomikiri::perft {

// 64 bits would collide in a deep count.
using Key = unsigned __int128;

extern const Zobrist<Key> kKeys;

constexpr std::uint64_t low_word(Key key) { return static_cast<std::uint64_t>(key); }
constexpr std::uint64_t high_word(Key key) { return static_cast<std::uint64_t>(key >> 64); }

// A place from 0 to `size` - 1, decided by the key's high word.
constexpr std::size_t slot_of(Key key, std::size_t size) {
  return high_word(Key{high_word(key)} * size);
}

struct KeyedBoard {
  KeyedBoard() = default;
  explicit KeyedBoard(const Board& start) : board(start), key(kKeys.key(start)) {}
  KeyedBoard(const KeyedBoard& parent, Move move)
      : board(parent.board.after(move)), key(parent.key_after(move)) {}

  Key key_after(Move move) const { return key + kKeys.change(board, move); }

  Board board;
  Key key = 0;
};

}  // namespace yomikiri::perft
