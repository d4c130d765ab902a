// A position in 256 bits, as the training tools of other engines store it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "shogi/board.h"

namespace yomikiri {

using PackedBoard = std::array<std::uint8_t, 32>;

// YaneuraOu's PackedSfen and Apery's HuffmanCodedPos have one layout, with other codes.
enum class Packing : std::uint8_t { kPackedSfen, kHuffmanCodedPos };

// The position must be a possible one, with both kings.
PackedBoard pack(const Board& board, Packing packing = Packing::kPackedSfen);

// Empty if the bits spell no position with both kings and the pieces of one set. One that they do
// spell may still be impossible.
std::optional<Board> unpack(const PackedBoard& packed, Packing packing = Packing::kPackedSfen);

// Empty unless the position is possible, too.
std::optional<Board> unpack_playable(const PackedBoard& packed,
                                     Packing packing = Packing::kPackedSfen);

}  // namespace yomikiri
