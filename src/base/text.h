#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

// Words between ASCII white space, no-break spaces and ideographic spaces.
std::vector<std::string_view> split_words(std::string_view text);

// Fields between separators; empty ones are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

// Trimmed fields between tabs. Spreadsheets put text in quotes and pad short rows with empty cells,
// and both are taken away.
std::vector<std::string_view> table_fields(std::string_view line);

// Lines ended by LF, CRLF or CR, without a leading UTF-8 byte order mark.
std::vector<std::string_view> split_lines(std::string_view text);

// Without the white space that split_words knows at either end.
std::string_view trim(std::string_view text);

std::string to_lower(std::string_view text);

// With '?' for control characters, which could take over a terminal.
std::string printable(std::string_view text);

// Users' text for a message: printable, in quotes and cut short.
std::string quote(std::string_view text);

// Safe in the content and the quoted attributes of HTML and SVG.
std::string escape_markup(std::string_view text);

// "1234567" becomes "1,234,567".
std::string group_digits(std::string_view digits);
std::string group_digits(std::integral auto number) { return group_digits(std::to_string(number)); }

// Empty unless the whole text is a number that fits.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

}  // namespace yomikiri
