#include "base/encoding.h"

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <utility>

#include "base/text.h"

namespace yomikiri {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kLongestCharacter = 4;

std::size_t ascii_length(std::string_view bytes) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::size_t at = 0;
  for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
    std::memcpy(&word, &bytes[at], sizeof word);
    if ((((word - kEachByte) | word) & 0x80 * kEachByte) != 0) break;
  }
  return std::find_if(bytes.begin() + at, bytes.end(), [](signed char c) { return c <= 0; }) -
         bytes.begin();
}

std::size_t utf8_length(std::string_view bytes) {
  return utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin();
}

// The start of some bytes, as far as it is text in one encoding.
struct Decoding {
  const char* encoding;
  std::size_t length;  // In the bytes
  std::string text;
};

Decoding decode_start(const char* encoding, std::string_view bytes) {
  std::string text;
  std::string_view rest = bytes;
  Converter(encoding, "UTF-8").convert(rest, text);
  return {encoding, bytes.size() - rest.size(), std::move(text)};
}

// EUC-JP reads many first bytes of CP932 as control characters.
bool has_control_character(std::string_view text) {
  return std::ranges::adjacent_find(text, [](unsigned char first, unsigned char second) {
           return first == 0xC2 && second < 0xA0;
         }) != text.end();
}

// In the wrong byte order, or from other bytes, neither of these comes out.
bool is_utf16_text(std::string_view text) {
  return text.find_first_of("\n\r ,") != text.npos || ascii_length(text) == text.size() ||
         text.find("\xEF\xBC") != text.npos;  // Full-width digits
}

// The first encoding in which all the bytes convert, or else the one that gets furthest.
//
// A statistical detector cannot do this job, as a game record has too few kinds of character. Of 36
// real records, uchardet 0.0.7 misnamed 15 in CP932, 4 in EUC-JP and 1 in UTF-8.
Decoding best_decoding(std::string_view bytes, bool last) {
  constexpr std::pair<std::string_view, const char*> kMarks[] = {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                                 {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                                 {"\xFF\xFE", "UTF-16LE"},
                                                                 {"\xFE\xFF", "UTF-16BE"}};
  for (const auto& [mark, name] : kMarks) {
    if (bytes.starts_with(mark)) return decode_start(name, bytes);
  }
  const std::size_t enough = without_padding(bytes).size() - (last ? 0 : kLongestCharacter);
  const std::string_view narrow = bytes.substr(0, bytes.find('\0'));
  const std::size_t as_utf8 = utf8_length(narrow);
  Decoding best{"UTF-8", as_utf8, std::string(narrow.substr(0, as_utf8))};
  // EUC-JP often converts as CP932, but CP932 hardly ever as EUC-JP.
  for (const char* name : {"EUC-JP-MS", "CP932"}) {
    if (best.length >= enough) return best;
    // While a converter is open, the C library keeps its tables loaded.
    static const Converter kLoaded[] = {{"EUC-JP-MS", "UTF-8"}, {"CP932", "UTF-8"}};
    Decoding other = decode_start(name, narrow);
    if (name == "EUC-JP-MS"sv && has_control_character(other.text)) continue;
    // Damaged UTF-8 may get a few bytes further in another encoding.
    if (other.length >= enough || other.length > best.length + 2 * kLongestCharacter) {
      best = std::move(other);
    }
  }
  for (const char* name : {"UTF-16LE", "UTF-16BE"}) {
    if (best.length >= enough) return best;
    Decoding other = decode_start(name, bytes);
    if (other.length >= enough && is_utf16_text(other.text)) best = std::move(other);
  }
  return best;
}

}  // namespace

void TextDecoder::decode(std::string_view& bytes, bool last, std::string& text) {
  const auto keep = [&](std::size_t length) {
    text.append(bytes.substr(0, length));
    bytes.remove_prefix(length);
  };
  if (encoding_.empty()) {
    // What is not ASCII waits until there is enough of it to tell.
    const std::size_t ascii = ascii_length(bytes);
    if (last ? ascii == bytes.size() : ascii >= bytes.size() / 2) return keep(ascii);
    const Decoding start = best_decoding(bytes, last);
    encoding_ = start.encoding;
    if (encoding_ != "UTF-8") converter_ = std::make_unique<Converter>(start.encoding, "UTF-8");
    text += start.text;
    bytes.remove_prefix(start.length);
  }
  const std::size_t unit = encoding_.starts_with("UTF-16")   ? 2
                           : encoding_.starts_with("UTF-32") ? 4
                                                             : 1;
  while (true) {
    if (converter_) {
      converter_->convert(bytes, text);
    } else {
      keep(utf8_length(bytes));
    }
    if (bytes.size() < (last ? 1 : kLongestCharacter)) return;
    text += kReplacementCharacter;
    bytes.remove_prefix(std::min(unit, bytes.size()));
    has_replaced_ = true;
  }
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  TextDecoder().decode(bytes, true, text);
  return text;
}

std::string to_cp932(std::string_view utf8, std::string& lost) {
  constexpr std::size_t kMostListed = 60;
  const std::string valid = utf8::replace_invalid(utf8);
  Converter converter("UTF-8", "CP932");
  std::string bytes;
  std::string_view rest = valid;
  for (converter.convert(rest, bytes); !rest.empty(); converter.convert(rest, bytes)) {
    auto end = rest.begin();
    utf8::next(end, rest.end());
    const std::string_view character(rest.begin(), end);
    if (lost.size() < kMostListed && lost.find(character) == lost.npos) lost += character;
    bytes += '?';
    rest.remove_prefix(character.size());
  }
  return bytes;
}

std::string to_half_width(std::string_view utf8) {
  if (ascii_length(utf8) == utf8.size()) return std::string(utf8);
  std::u32string text = utf8::utf8to32(utf8::replace_invalid(utf8));
  for (char32_t& c : text) {
    if (c >= U'！' && c <= U'～') c -= U'！' - '!';
    if (U"\u3000\u00A0\u202F"sv.find(c) != text.npos) c = ' ';
    if (U"‐‑–—−"sv.find(c) != text.npos) c = '-';
    if (U"‘’"sv.find(c) != text.npos) c = '\'';
    if (U"“”"sv.find(c) != text.npos) c = '"';
  }
  return utf8::utf32to8(text);
}

}  // namespace yomikiri
