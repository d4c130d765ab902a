#include "kifu/encoding.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "base/os/converter.h"
#include "base/text.h"
#include "kifu/scanner.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

using namespace std::string_view_literals;

// Returns how many bytes were converted.
std::size_t to_utf8(std::string_view bytes, const char* encoding, std::string& out) {
  std::string_view rest = bytes;
  out.clear();
  out.reserve(bytes.size() + bytes.size() / 2);
  Converter(encoding, "UTF-8").convert(rest, out);
  return bytes.size() - rest.size();
}

// The length of the well-formed character that `text` starts with, or 0.
std::size_t utf8_character_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < length) return 0;
  const unsigned lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const unsigned highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (byte(1) < lowest || byte(1) > highest) return 0;
  for (std::size_t i = 2; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
  }
  return length;
}

// Null unless the text has a wide byte order mark, or reads as UTF-16 with many of the characters
// that records are made of: ASCII, full-width digits and triangles.
const char* wide_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  const std::string_view head = bytes.substr(0, 4096);
  if (!contains(head, "\0"sv) && !contains(head, "\xFF")) return nullptr;
  std::size_t typical[2] = {};  // By where the high byte stands
  for (std::size_t i = 0; i < head.size() / 2 * 2; ++i) {
    const bool is_high = head[i] == '\0' || head[i] == '\xFF' || head[i] == '\x25';
    if (is_high && head[i ^ 1] != '\0') ++typical[i % 2];
  }
  if (std::max(typical[0], typical[1]) * 16 < head.size()) return nullptr;
  return typical[1] >= typical[0] ? "UTF-16LE" : "UTF-16BE";
}

// EUC-JP often reads as CP932, giving half-width kana, but CP932 hardly ever reads as EUC-JP.
bool could_be_euc(std::string_view bytes) {
  const auto only_in_cp932 = [](unsigned char c) {
    return c >= 0x81 && c <= 0x9F && c / 2 != 0x47;
  };
  return std::none_of(bytes.begin(), bytes.end(), only_in_cp932);
}

[[noreturn]] void fail_to_decode(std::string_view source, std::string_view good_part) {
  int line = 1;
  for (std::size_t i = 0; i < good_part.size(); ++i) {
    if (good_part[i] == '\r' || (good_part[i] == '\n' && (i == 0 || good_part[i - 1] != '\r'))) {
      ++line;
    }
  }
  throw InputError(
      fmt::format("{}, line {}: this is not text in UTF-8, UTF-16, CP932 or EUC-JP", source, line));
}

// How many bytes at the start of `text` are well-formed UTF-8.
std::size_t valid_utf8_length(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    std::uint64_t word = 0x80;
    if (at + sizeof word <= text.size()) std::memcpy(&word, text.data() + at, sizeof word);
    const std::size_t length =
        (word & 0x8080808080808080) == 0 ? sizeof word : utf8_character_length(text.substr(at));
    if (length == 0) break;
    at += length;
  }
  return at;
}

std::string_view decode_narrow(std::string_view bytes, std::string_view source,
                               std::string& storage) {
  const std::size_t as_utf8 = valid_utf8_length(bytes);
  if (as_utf8 == bytes.size()) return bytes;
  // While one converter is open, the C library keeps its tables loaded.
  static const Converter kKeepLoaded("CP932", "UTF-8");
  const std::size_t as_euc = could_be_euc(bytes) ? to_utf8(bytes, "EUC-JP-MS", storage) : 0;
  if (as_euc == bytes.size()) return storage;
  // Damaged UTF-8 must not pass for CP932, in which a few of its characters also read.
  const std::string_view good = bytes.substr(0, as_utf8);
  constexpr int kTellingBytes = 12;
  if (std::count_if(good.begin(), good.end(), [](unsigned char c) { return c >= 0x80; }) >=
      kTellingBytes) {
    fail_to_decode(source, good);
  }
  const std::size_t as_cp932 = to_utf8(bytes, "CP932", storage);
  if (as_cp932 == bytes.size()) return storage;
  fail_to_decode(source, bytes.substr(0, std::max({as_utf8, as_euc, as_cp932})));
}

}  // namespace

std::string_view decode_text(std::string_view bytes, std::string_view source,
                             std::string& storage) {
  std::string_view text;
  if (const char* wide = wide_encoding(bytes)) {
    if (to_utf8(bytes, wide, storage) != bytes.size()) fail_to_decode(source, storage);
    text = storage;
  } else {
    text = decode_narrow(bytes, source, storage);
  }
  text = without_byte_order_mark(text);
  // Old programs pad a file, or mark its end with Ctrl-Z.
  while (text.ends_with('\0') || text.ends_with('\x1A')) text.remove_suffix(1);
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    fail_to_decode(source, text.substr(0, zero));
  }
  return text;
}

std::string encode_cp932(std::string_view utf8, std::string& lost) {
  constexpr std::size_t kMostListed = 60;
  Converter converter("UTF-8", "CP932");
  std::string out;
  for (converter.convert(utf8, out); !utf8.empty(); converter.convert(utf8, out)) {
    const std::string_view character =
        utf8.substr(0, std::max<std::size_t>(utf8_character_length(utf8), 1));
    if (lost.size() < kMostListed && !contains(lost, character)) lost += character;
    out += '?';
    utf8.remove_prefix(character.size());
  }
  return out;
}

}  // namespace yomikiri::kifu
