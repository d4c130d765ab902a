#include "shogi/text/position_table.h"

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "base/text.h"
#include "shogi/text/names.h"
#include "shogi/text/pasted.h"

namespace yomikiri {
namespace {

bool is_board_word(std::string_view word) {
  return word == "startpos" || (std::ranges::count(word, '/') >= 7 && word.find(':') == word.npos);
}

std::string column_title(std::string_view cell) { return to_lower(to_half_width(cell)); }

bool is_header_row(const TableRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    const std::string title = column_title(cell);
    return title == "sfen" || title == "position" || title == "局面" ||
           (title.find("sfen") != title.npos && title.find('/') == title.npos);
  });
}

// Anything else is more likely a broken position, which must not be passed over.
bool could_be_title(const TableRow& row) {
  return std::ranges::none_of(row.cells, [](std::string_view cell) {
    return (std::ranges::count(cell, '/') > 2 && cell.find("://") == cell.npos) ||
           cell.find(" moves ") != cell.npos || parse_usi_move(take_word(cell));
  });
}

bool is_total_row(const TableRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    return to_lower(cell) == "total" || cell == "合計";
  });
}

// Tabs or commas may stand where spaces should: "startpos moves 7g7f,3c3d".
bool goes_on_in(std::string_view position, std::string_view next_cell) {
  const std::string_view word = take_word(next_cell);
  return word == "moves" || word == "b" || word == "w" ||
         (position.find("moves") != position.npos && parse_usi_move(word));
}

PositionRow position_row(TableRow cells, const PositionTable& table) {
  PositionRow row{std::move(cells), {}, {}};
  const std::size_t at = std::ranges::find_if(row.cells, holds_a_position) - row.cells.begin();
  if (at == row.cells.size()) {
    row.position = std::ranges::max(row.cells, {}, [](const std::string& cell) {
      return std::pair(std::ranges::count(cell, '/'), cell.size());
    });
    return row;
  }
  row.position = row.cells[at];
  if (table.titles.empty() && at + 1 < row.cells.size() &&
      goes_on_in(row.position, row.cells[at + 1])) {
    for (std::size_t more = at + 1; more < row.cells.size(); ++more) {
      row.position += ' ' + row.cells[more];
    }
  }
  if (row.position.find("://") == row.position.npos) {
    row.position.erase(std::min(row.position.find('#'), row.position.size()));
  }
  std::optional<std::size_t> name = table.column("name");
  if (!name) name = table.column("名");
  if (!name && at > 0) name = at - 1;
  if (name && *name < row.cells.size()) row.name = row.cells[*name];
  return row;
}

}  // namespace

bool holds_a_position(std::string_view cell) {
  return std::ranges::any_of(split_words(plain_position_text(cell)), is_board_word);
}

std::optional<std::size_t> PositionTable::column(std::string_view word) const {
  for (std::size_t index = 0; index < titles.size(); ++index) {
    if (titles[index].starts_with(word)) return index;
  }
  return std::nullopt;
}

PositionTable parse_position_table(std::string_view bytes) {
  PositionTable table;
  for (TableRow& row : parse_table(bytes)) {
    if (std::ranges::none_of(row.cells, holds_a_position) && could_be_title(row)) {
      const bool is_header = is_header_row(row);
      if (is_header && table.rows.empty()) {
        table.titles = row.cells;
        for (std::string& title : table.titles) title = column_title(title);
      }
      if (is_header || table.rows.empty() || is_total_row(row)) continue;
    }
    table.rows.push_back(position_row(std::move(row), table));
  }
  return table;
}

}  // namespace yomikiri
