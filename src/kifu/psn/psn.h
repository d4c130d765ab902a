// Portable Shogi Notation, and moves in western notation with no tags above them. It is only read.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "kifu/notation.h"
#include "kifu/reading/syntax.h"

namespace yomikiri::kifu {

extern const Syntax kPsnSyntax;

// "P7g-7f", "P-7f", "Bx22+", "+Rx4h", "G*5b" or "G'52". The whole word must be the move.
std::optional<WrittenMove> parse_western_move(std::string_view word);

// "P-7f", "Bx2b+", "S-3c=" or "G*5b"; with the origin, as in "G6i-5h", where two could move.
std::string western_move_text(const Board& board, Move move);

}  // namespace yomikiri::kifu
