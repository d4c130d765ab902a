#include "perft/suite.h"

#include <fmt/core.h>

#include "base/text.h"
#include "perft/perft.h"
#include "shogi/rules/game.h"
#include "yomikiri/error.h"

namespace yomikiri::perft {
namespace {

constexpr std::size_t kFirstCountField = 3;

bool is_suite_header(const std::vector<std::string_view>& fields) {
  if (fields.size() <= kFirstCountField || to_lower(fields[1]) != "sfen") return false;
  const auto columns = named_columns(Columns::kAll);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const std::size_t at = kFirstCountField + index;
    if (at < fields.size() && to_lower(fields[at]) != columns[index].name) {
      throw InputError(fmt::format("column {} must be {}, not {}", at + 1, columns[index].name,
                                   quote(fields[at])));
    }
  }
  return true;
}

SuiteRow parse_suite_row(const std::vector<std::string_view>& fields) {
  SuiteRow row;
  if (fields.size() == kFirstCountField + 1) row.columns = Columns::kNodes;
  if (fields.size() != kFirstCountField + named_columns(row.columns).size()) {
    throw InputError(fmt::format(
        "expected name, SFEN, depth and one or five counts between tabs, but found {} field{}",
        fields.size(), fields.size() == 1 ? "" : "s"));
  }
  row.name = fields[0];
  row.board = parse_game(fields[1]).board();
  const std::optional<long long> depth = parse_number<long long>(fields[2]);
  if (!depth) throw InputError(fmt::format("the depth {} is not a number", quote(fields[2])));
  check_depth(*depth);
  row.depth = static_cast<int>(*depth);
  std::size_t at = kFirstCountField;
  for (const NamedColumn& column : named_columns(row.columns)) {
    const std::optional<Count> count = parse_count(fields[at]);
    if (!count) {
      throw InputError(fmt::format("{} is not a count of {}", quote(fields[at]), column.name));
    }
    row.expected.*column.member = *count;
    ++at;
  }
  return row;
}

}  // namespace

std::vector<SuiteRow> parse_suite(std::string_view text, std::string_view source) {
  std::vector<SuiteRow> rows;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    try {
      const std::vector<std::string_view> fields = table_fields(line);
      if (fields.empty() || fields[0].starts_with('#') || is_suite_header(fields)) continue;
      rows.push_back(parse_suite_row(fields));
      rows.back().line = number;
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}, line {}: {}", source, number, error.what()));
    }
  }
  if (rows.empty()) throw InputError(fmt::format("{} has no rows to check", source));
  return rows;
}

}  // namespace yomikiri::perft
