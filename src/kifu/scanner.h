// Takes UTF-8 text apart from the left, without copying it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/text.h"

namespace yomikiri::kifu {

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

inline std::string_view trim_end(std::string_view text) {
  while (true) {
    if (text.ends_with(' ') || text.ends_with('\t')) {
      text.remove_suffix(1);
    } else if (text.ends_with("\u3000")) {
      text.remove_suffix(3);
    } else if (text.ends_with("\u00A0")) {
      text.remove_suffix(2);
    } else {
      return text;
    }
  }
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  std::string_view rest() const { return rest_; }
  bool done() const { return rest_.empty(); }
  void skip(std::size_t bytes) { rest_.remove_prefix(bytes); }

  // Passes over the first of the literals that stands next, if any does.
  template <std::size_t... kSizes>
  bool take(const char (&... literals)[kSizes]) {
    return (take_literal(literals) || ...);
  }

  // Returns whether there were any. A byte order mark is left where files were joined.
  bool skip_spaces() {
    if (done() || (rest_[0] > ' ' && rest_[0] <= '~')) return false;
    const std::size_t before = rest_.size();
    while (take(" ", "\u3000", "\t", "\u00A0", "\uFEFF")) continue;
    return rest_.size() != before;
  }

  // Half or full width.
  std::optional<int> digit() {
    if (!done() && is_digit(rest_[0])) return take_digit(1, '0');
    if (rest_.size() < 3 || rest_[0] != '\xEF' || rest_[1] != '\xBC') return std::nullopt;
    const auto last = static_cast<unsigned char>(rest_[2]);
    if (last < 0x90 || last > 0x99) return std::nullopt;
    return take_digit(3, 0x90);
  }

  // 一 to 九
  std::optional<int> numeral() {
    constexpr char kNumerals[][4] = {"一", "二", "三", "四", "五", "六", "七", "八", "九"};
    for (int i = 0; i < 9; ++i) {
      if (take(kNumerals[i])) return i + 1;
    }
    return std::nullopt;
  }

  // Up to nine digits of one width, so that "1７六歩" starts with the number 1.
  std::optional<int> number() {
    const bool narrow = !done() && is_digit(rest_[0]);
    std::optional<int> value;
    for (int count = 0; count < 9 && !done() && is_digit(rest_[0]) == narrow; ++count) {
      const std::optional<int> next = digit();
      if (!next) break;
      value = value.value_or(0) * 10 + *next;
    }
    return value;
  }

 private:
  template <std::size_t kSize>
  bool take_literal(const char (&literal)[kSize]) {
    if (rest_.size() < kSize - 1 || __builtin_memcmp(rest_.data(), literal, kSize - 1) != 0) {
      return false;
    }
    skip(kSize - 1);
    return true;
  }

  int take_digit(std::size_t bytes, int zero) {
    const int value = static_cast<unsigned char>(rest_[bytes - 1]) - zero;
    skip(bytes);
    return value;
  }

  std::string_view rest_;
};

inline std::string_view trimmed_line(std::string_view line) {
  Scanner scanner(trim_end(line));
  scanner.skip_spaces();
  return scanner.rest();
}

// What a scanner has passed over since it was at `before`.
inline std::string_view scanned_text(const Scanner& before, const Scanner& after) {
  return before.rest().substr(0, before.rest().size() - after.rest().size());
}

// Empty at the end of the text.
inline std::string_view scan_word(Scanner& scanner) {
  scanner.skip_spaces();
  const Scanner start = scanner;
  while (!scanner.done() && !Scanner(scanner).skip_spaces()) scanner.skip(1);
  return scanned_text(start, scanner);
}

}  // namespace yomikiri::kifu
