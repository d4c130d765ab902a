// The C library's iconv lacks the characters that Windows adds to Shift_JIS, such as ① and 髙. The
// host's TextDecoder has them.
#include <utf8.h>

#include <unordered_map>

#include "base/os/converter.h"

// In bindings/wasm/native/host.js. The code point of exactly one character, or else 0.
extern "C" char32_t host_decode(const char* encoding, const char* bytes, int length);

namespace yomikiri {
namespace {

// Of the character that `bytes` starts with.
std::size_t character_length(std::string_view encoding, std::string_view bytes) {
  const auto byte = [&](std::size_t i) -> int { return i < bytes.size() ? bytes[i] & 255 : 0; };
  if (encoding.starts_with("UTF-32")) return 4;
  if (encoding.starts_with("UTF-16"))
    return byte(encoding.ends_with("LE") ? 1 : 0) >> 2 == 0x36 ? 4 : 2;
  if (byte(0) < 0x80) return 1;
  if (encoding == "CP932") return byte(0) >= 0xA1 && byte(0) <= 0xDF ? 1 : 2;
  return byte(0) == 0x8F ? 3 : 2;
}

// Empty if the bytes are no character.
std::string decoded(const std::string& encoding, std::string_view bytes) {
  if (bytes.find_first_not_of('\0') == bytes.npos) return {'\0'};
  if (bytes.size() == 1 && (bytes[0] & 0x80) == 0) return std::string(bytes);
  const char32_t code = host_decode(encoding.c_str(), bytes.data(), static_cast<int>(bytes.size()));
  return code == 0 ? "" : utf8::utf32to8(std::u32string_view(&code, 1));
}

// By their UTF-8. Where a character has two codes, Windows writes the lower, and never one from the
// rows 0xED and 0xEE. It also takes some characters for their look-alikes.
const std::unordered_map<std::string, std::string>& cp932_codes() {
  static const auto codes = [] {
    std::unordered_map<std::string, std::string> all = {
        {"〜", "\x81\x60"}, {"‖", "\x81\x61"}, {"−", "\x81\x7C"},
        {"—", "\x81\x5C"},  {"¢", "\x81\x91"}, {"£", "\x81\x92"},
        {"¬", "\x81\xCA"},  {"¥", "\\"},       {"‾", "~"}};
    for (int lead = 0; lead <= 0xFC; ++lead) {
      std::string code(1, static_cast<char>(lead));
      if (character_length("CP932", code) == 1) {
        all.emplace(decoded("CP932", code), code);
      } else if (lead != 0xED && lead != 0xEE) {
        for (int trail = 0x40; trail <= 0xFC; ++trail) {
          code = {static_cast<char>(lead), static_cast<char>(trail)};
          all.emplace(decoded("CP932", code), code);
        }
      }
    }
    return all;
  }();
  return codes;
}

void encode_cp932(std::string_view& in, std::string& out) {
  while (!in.empty()) {
    auto end = in.begin();
    utf8::next(end, in.end());
    const auto code = cp932_codes().find(std::string(in.begin(), end));
    if (code == cp932_codes().end()) return;
    out += code->second;
    in = {end, in.end()};
  }
}

}  // namespace

struct Converter::State {
  std::string from;
  std::unordered_map<std::string, std::string> known{};  // Calling the host is slow.
};

Converter::Converter(const char* from, const char*) : state_(new State{from}) {}
Converter::~Converter() = default;

void Converter::convert(std::string_view& in, std::string& out) {
  if (state_->from == "UTF-8") return encode_cp932(in, out);
  while (!in.empty()) {
    const std::size_t length = character_length(state_->from, in);
    if (length > in.size()) return;
    const auto [entry, is_new] = state_->known.try_emplace(std::string(in.substr(0, length)));
    if (is_new) entry->second = decoded(state_->from, entry->first);
    if (entry->second.empty()) return;
    out += entry->second;
    in.remove_prefix(length);
  }
}

}  // namespace yomikiri
