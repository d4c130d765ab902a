// Lists of positions: one to a line, or a column of a spreadsheet.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/table.h"

namespace yomikiri {

struct PositionRow : TableRow {
  std::string name;      // May be empty
  std::string position;  // For parse_game(), which will refuse it if the row holds none
};

struct PositionTable {
  std::vector<std::string> titles;  // Of the columns, in lower case. Empty if there is no header.
  std::vector<PositionRow> rows;

  // The first column whose title starts with `word`.
  std::optional<std::size_t> column(std::string_view word) const;
};

// Text above the first position, and a row of totals, are left out. The name is in the column of
// that title, or else just before the position.
PositionTable parse_position_table(std::string_view bytes);

// Whether `cell` has an SFEN or "startpos" in it, well-formed or not.
bool holds_a_position(std::string_view cell);

}  // namespace yomikiri
