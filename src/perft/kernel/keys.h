#pragma once

#include <cstddef>
#include <cstdint>

#include "shogi/zobrist.h"

namespace yomikiri::perft {

// 64 bits would collide in a deep count.
using Key = unsigned __int128;
using Keys = Zobrist<Key>;

constexpr std::uint64_t low_word(Key key) { return static_cast<std::uint64_t>(key); }
constexpr std::uint64_t high_word(Key key) { return static_cast<std::uint64_t>(key >> 64); }

// A place from 0 to `size` - 1, decided by the key's high word.
constexpr std::size_t slot_of(Key key, std::size_t size) {
  return high_word(Key{high_word(key)} * size);
}

struct KeyedBoard {
  KeyedBoard(const Board& start, const Keys& all_keys)
      : board(start), key(all_keys.key(start)), keys(&all_keys) {}
  KeyedBoard(const KeyedBoard& parent, Move move)
      : board(parent.board.after(move)), key(parent.key_after(move)), keys(parent.keys) {}

  Key key_after(Move move) const { return key + keys->change(board, move); }

  void play(Move move) {
    key = key_after(move);
    board.play(move);
  }

  Board board;
  Key key;
  const Keys* keys;
};

}  // namespace yomikiri::perft
