#include "base/table.h"

#include <algorithm>
#include <optional>

#include "base/encoding.h"
#include "base/text.h"

namespace yomikiri {
namespace {

bool is_table_comment(std::string_view line) {
  return trim(line).starts_with('#') || line.starts_with("sep=") || line.starts_with("```");
}

// The one that most lines have. A tab is seldom in a cell, but a comma often is.
char separator_of(std::string_view text) {
  std::int64_t tabs = 0;
  std::int64_t semicolons = 0;
  std::int64_t commas = 0;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (is_table_comment(line)) continue;
    tabs += line.find('\t') != line.npos;
    semicolons += line.find(';') != line.npos;
    commas += line.find(',') != line.npos;
  }
  if (tabs > 0 && 3 * tabs >= 2 * std::max(semicolons, commas)) return '\t';
  return semicolons >= commas ? ';' : ',';
}

// Takes nothing unless the quotes close at the end of a cell.
std::optional<std::string> take_quoted_cell(std::string_view& text, std::string_view ends) {
  const std::size_t open = text.find_first_not_of(' ');
  if (open == text.npos || text[open] != '"') return std::nullopt;
  std::string cell;
  for (std::size_t at = open + 1; at < text.size(); cell += text[at++]) {
    if (text[at] != '"' || text.substr(++at).starts_with('"')) continue;
    at = std::min(text.find_first_not_of(' ', at), text.size());
    if (at < text.size() && ends.find(text[at]) == ends.npos) break;
    text.remove_prefix(at);
    return cell;
  }
  return std::nullopt;
}

// Leaves the end of the row's last line in `text`.
std::vector<std::string> take_cells(std::string_view& text, char separator) {
  const std::string ends = {separator, '\r', '\n'};
  std::vector<std::string> cells;
  while (true) {
    if (const std::optional<std::string> quoted = take_quoted_cell(text, ends)) {
      cells.emplace_back(trim(*quoted));
    } else {
      const std::string_view cell = text.substr(0, text.find_first_of(ends));
      cells.emplace_back(trim(without_byte_order_mark(cell)));
      text.remove_prefix(cell.size());
    }
    if (!text.starts_with(separator)) break;
    text.remove_prefix(1);
  }
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  return cells;
}

}  // namespace

std::vector<TableRow> parse_table(std::string_view bytes) {
  const std::string decoded = to_utf8(bytes);
  std::string_view text = without_padding(without_byte_order_mark(decoded));
  const char separator = separator_of(text);
  const auto is_rule = [](const std::string& cell) {
    return cell.find_first_not_of("-=_ ") == cell.npos;
  };
  std::vector<TableRow> rows;
  for (std::int64_t line = 1; !text.empty(); ++line, take_line(text)) {
    if (std::string_view ahead = text; is_table_comment(take_line(ahead))) continue;
    const std::string_view before = text;
    TableRow row{line, take_cells(text, separator)};
    line += std::count(before.begin(), before.end() - text.size(), '\n');
    if (!std::ranges::all_of(row.cells, is_rule)) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace yomikiri
