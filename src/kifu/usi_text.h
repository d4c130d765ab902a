// Games as USI "position" lines, one to a game.
#pragma once

#include <string>
#include <string_view>

#include "kifu/reading/syntax.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

extern const Syntax kUsiSyntax;

// The legal moves of the main line.
std::string write_usi(const Record& record);

}  // namespace yomikiri::kifu
