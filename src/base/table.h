// Tables as spreadsheets and people save them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

struct TableRow {
  std::int64_t line;               // Where it starts
  std::vector<std::string> cells;  // Trimmed and unquoted. The last is not empty.
};

// Cells stand between tabs, semicolons or commas. Empty rows, rules such as "-----" and lines that
// start with '#' are left out. `bytes` may be in any encoding that to_utf8() knows.
std::vector<TableRow> parse_table(std::string_view bytes);

}  // namespace yomikiri
