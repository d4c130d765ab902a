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

// Removes the first word from `text`, and returns it. For protocols: it knows only spaces and tabs.
inline std::string_view take_word(std::string_view& text) {
  std::size_t start = 0;
  while (start < text.size() && (text[start] == ' ' || text[start] == '\t')) ++start;
  std::size_t end = start;
  while (end < text.size() && text[end] != ' ' && text[end] != '\t') ++end;
  const std::string_view word = text.substr(start, end - start);
  text.remove_prefix(end);
  return word;
}

// Fields between separators; empty ones are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

// Removes the first line and its LF, CRLF or CR from `text`, and returns the line.
inline std::string_view take_line(std::string_view& text) {
  // Searching a window at a time keeps a file with only one kind of line end linear.
  constexpr std::size_t kWindow = 128;
  std::size_t end = 0;
  while (end < text.size()) {
    const std::string_view window = text.substr(end, kWindow);
    const std::string_view before_lf = window.substr(0, window.find('\n'));
    const std::size_t length = before_lf.substr(0, before_lf.find('\r')).size();
    end += length;
    if (length < window.size()) break;
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end);
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

inline std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\uFEFF";
  while (text.starts_with(kMark)) text.remove_prefix(kMark.size());
  return text;
}

// Old programs pad a file with zeros, or mark its end with Ctrl-Z.
inline std::string_view without_padding(std::string_view text) {
  while (text.ends_with('\0') || text.ends_with('\x1A')) text.remove_suffix(1);
  return text;
}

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

// For libc++, whose from_chars() takes only integers.
std::optional<double> parse_fraction(std::string_view text);

// Empty unless the whole text is a number that fits.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  if constexpr (requires { std::from_chars(text.data(), end, value); }) {
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
  } else {
    return parse_fraction(text);
  }
}

}  // namespace yomikiri
