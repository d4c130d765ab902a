// The lines that the engine writes, without their endings.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/result.h"

namespace yomikiri::usi {

// "info string ...", on one line whatever `text` holds.
std::string info_string(std::string_view text);

// One for each of the search's lines. They are numbered if `multi_pv` is above 1.
std::vector<std::string> info_lines(const search::Info& info, int multi_pv);

std::string bestmove_line(const search::Result& result);

}  // namespace yomikiri::usi
