#include "perft/suite.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/encoding.h"
#include "base/text.h"
#include "perft/perft.h"
#include "shogi/rules/game.h"
#include "shogi/text/position_table.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

// Where the depth and the counts stand in a row.
struct SuiteLayout {
  std::size_t depth = 2;
  std::vector<std::size_t> counts;  // One or five
};

// By the titles, or else in the order name, SFEN, depth and counts.
SuiteLayout suite_layout(const PositionTable& table, const PositionRow& row) {
  SuiteLayout layout;
  if (table.column("nodes")) {
    layout.depth = table.column("depth").value_or(row.cells.size());
    for (const NamedColumn& column : named_columns(Columns::kAll)) {
      const std::size_t at = table.column(column.name).value_or(row.cells.size());
      if (at < row.cells.size() && !row.cells[at].empty()) {
        layout.counts.push_back(at);
      } else if (column.name == "nodes") {
        break;
      }
    }
  } else {
    for (std::size_t at = layout.depth + 1; at < row.cells.size(); ++at)
      layout.counts.push_back(at);
  }
  if (layout.depth >= row.cells.size() ||
      (layout.counts.size() != 1 && layout.counts.size() != named_columns(Columns::kAll).size())) {
    throw InputError(
        fmt::format("expected name, SFEN, depth and one or five counts, but found {} field{}",
                    row.cells.size(), row.cells.size() == 1 ? "" : "s"));
  }
  return layout;
}

// A spreadsheet may show 25470 as "25,470", "25470.0" or "2.547E+04". From 12 digits on it chooses
// the last by itself, and rounds.
std::string plain_digits(std::string_view cell) {
  std::string text = to_half_width(cell);
  if (const double value = parse_number<double>(text).value_or(-1);
      text.find_first_of("eE") != text.npos && value >= 0 && value < 1e11 &&
      value == std::floor(value)) {
    return fmt::format("{:.0f}", value);
  }
  if (text.ends_with(".0") || text.ends_with(",0")) text.resize(text.size() - 2);
  std::ranges::replace_if(
      text, [](char c) { return c == '.' || c == ' '; }, ',');
  std::string digits = text;
  std::erase(digits, ',');
  return group_digits(digits) == text ? digits : text;
}

SuiteRow parse_suite_row(const PositionRow& listed, const SuiteLayout& layout) {
  SuiteRow row;
  row.line = static_cast<int>(listed.line);
  if (layout.counts.size() == 1) row.columns = Columns::kNodes;
  row.name = listed.name;
  row.board = parse_game(listed.position).board();
  const std::string& depth_cell = listed.cells[layout.depth];
  const std::optional<long long> depth = parse_number<long long>(plain_digits(depth_cell));
  if (!depth) throw InputError(fmt::format("the depth {} is not a number", quote(depth_cell)));
  check_depth(*depth);
  row.depth = static_cast<int>(*depth);
  auto at = layout.counts.begin();
  for (const NamedColumn& column : named_columns(row.columns)) {
    const std::string& cell = listed.cells[*at++];
    const std::optional<Count> count = parse_count(plain_digits(cell));
    if (!count) throw InputError(fmt::format("{} is not a count of {}", quote(cell), column.name));
    row.expected.*column.member = *count;
  }
  return row;
}

}  // namespace

std::vector<SuiteRow> parse_suite(std::string_view text, std::string_view source) {
  const PositionTable table = parse_position_table(text);
  std::vector<SuiteRow> rows;
  for (const PositionRow& row : table.rows) {
    try {
      rows.push_back(parse_suite_row(row, suite_layout(table, row)));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}, line {}: {}", source, row.line, error.what()));
    }
  }
  if (rows.empty()) throw InputError(fmt::format("{} has no rows to check", source));
  return rows;
}

}  // namespace yomikiri::perft
