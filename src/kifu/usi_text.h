// Games as USI "position" lines, one to a game.
#pragma once

#include <string>
#include <string_view>

#include "kifu/read.h"

namespace yomikiri::kifu {

// Whether a trimmed line shows that its file is USI text.
bool is_usi_line(std::string_view line);

Reading read_usi(std::string_view text, std::string_view source);

// The legal moves of the main line.
std::string write_usi(const Record& record);

}  // namespace yomikiri::kifu
