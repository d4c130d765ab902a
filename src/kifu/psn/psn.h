// Portable Shogi Notation, and moves in western notation with no tags above them. It is only read.
#pragma once

#include <optional>
#include <string_view>

#include "kifu/notation.h"
#include "kifu/reading/syntax.h"

namespace yomikiri::kifu {

extern const Syntax kPsnSyntax;

// "P7g-7f", "P-7f", "Bx22+", "+Rx4h", "G*5b" or "G'52". The whole word must be the move.
std::optional<WrittenMove> parse_western_move(std::string_view word);

}  // namespace yomikiri::kifu
