// KIF and KI2, which differ only in how they list the moves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kifu/read.h"

namespace yomikiri::kifu {

// Whether a trimmed line shows that its file is KIF or KI2.
bool is_kif_line(std::string_view line);

Reading read_kif(std::string_view text, std::string_view source);

// In UTF-8, whichever encoding its first line announces.
std::string write_kif(const Record& record, Format format, std::vector<std::string>& warnings);

// Whether "`key`：value" would read back as that header and as nothing else.
bool is_plain_header_key(std::string_view key);

}  // namespace yomikiri::kifu
