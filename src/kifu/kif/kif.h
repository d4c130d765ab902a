// KIF and KI2, which differ only in how they list the moves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kifu/format.h"
#include "kifu/reading/syntax.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

extern const Syntax kKifSyntax;

// In UTF-8, whichever encoding the format has. Its endings must be ones that the format can hold.
std::string write_kif(const Record& record, Format format, std::vector<std::string>& warnings);

// Whether "`key`：value" would read back as that header and as nothing else.
bool is_plain_header_key(std::string_view key);

}  // namespace yomikiri::kifu
