#include <windows.h>

#include "base/os/converter.h"

namespace yomikiri {
namespace {

constexpr UINT kCp932 = 932;
constexpr UINT kEucJp = 20932;

// The first character of some text.
struct Character {
  std::size_t bytes = 0;  // 0 if it is malformed
  wchar_t units[2] = {};
  int unit_count = 0;
};

Character from_code_page(std::string_view text, UINT code_page) {
  Character found;
  for (int bytes = 1; bytes <= 4 && bytes <= std::ssize(text); ++bytes) {
    found.unit_count =
        MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, text.data(), bytes, found.units, 2);
    if (found.unit_count == 0) continue;
    found.bytes = bytes;
    break;
  }
  return found;
}

Character from_wide(std::string_view text, std::size_t unit_bytes, bool big_endian) {
  const auto unit = [&](std::size_t index) {
    char32_t value = 0;
    for (std::size_t i = 0; i < unit_bytes; ++i) {
      const std::size_t at = index * unit_bytes + (big_endian ? i : unit_bytes - 1 - i);
      value = value << 8 | static_cast<unsigned char>(text[at]);
    }
    return value;
  };
  const auto pair = [](char32_t high, char32_t low) {
    return Character{4, {static_cast<wchar_t>(high), static_cast<wchar_t>(low)}, 2};
  };
  if (text.size() < unit_bytes || unit(0) > 0x10FFFF) return {};
  const char32_t first = unit(0);
  if (first > 0xFFFF) return pair(0xD7C0 + (first >> 10), 0xDC00 + (first & 0x3FF));
  if (first < 0xD800 || first > 0xDFFF) return {unit_bytes, {static_cast<wchar_t>(first)}, 1};
  const bool paired = unit_bytes == 2 && text.size() >= 4 && IS_SURROGATE_PAIR(first, unit(1));
  return paired ? pair(first, unit(1)) : Character{};
}

}  // namespace

struct Converter::State {
  std::string from;
  bool to_cp932;

  Character first_of(std::string_view text) const {
    if (from == "UTF-8") return from_code_page(text, CP_UTF8);
    if (!from.starts_with("UTF")) return from_code_page(text, from == "CP932" ? kCp932 : kEucJp);
    return from_wide(text, from.starts_with("UTF-16") ? 2 : 4, from.ends_with("BE"));
  }
};

Converter::Converter(const char* from, const char* to)
    : state_(new State{from, std::string_view(to) == "CP932"}) {}

Converter::~Converter() = default;

// One character at a time, as Windows does not say where a longer text went wrong.
void Converter::convert(std::string_view& in, std::string& out) {
  while (!in.empty()) {
    const Character character = state_->first_of(in);
    if (character.bytes == 0) return;
    char bytes[4];
    BOOL lacking = FALSE;
    const bool cp932 = state_->to_cp932;
    const int length = WideCharToMultiByte(
        cp932 ? kCp932 : CP_UTF8, cp932 ? WC_NO_BEST_FIT_CHARS : 0, character.units,
        character.unit_count, bytes, sizeof bytes, nullptr, cp932 ? &lacking : nullptr);
    if (length == 0 || lacking != FALSE) return;
    out.append(bytes, length);
    in.remove_prefix(character.bytes);
  }
}

}  // namespace yomikiri
