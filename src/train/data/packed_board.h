// A position in 256 bits: the PackedSfen that other engines' training tools read.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "shogi/board.h"

namespace yomikiri::train {

using PackedBoard = std::array<std::uint8_t, 32>;

// The position must be a possible one, with both kings.
PackedBoard pack(const Board& board);

// Empty if the bits spell no position. One that they do spell may still be impossible.
std::optional<Board> unpack(const PackedBoard& packed);

// Empty unless the position is possible and has both kings.
std::optional<Board> unpack_playable(const PackedBoard& packed);

}  // namespace yomikiri::train
