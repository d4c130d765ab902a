// Bytes to text. All text inside the program is UTF-8.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/os/converter.h"

namespace yomikiri {

// It stands for each byte that is no part of a character.
inline constexpr std::string_view kReplacementCharacter = "\uFFFD";

// Decodes a stream of UTF-8, CP932, EUC-JP, UTF-16 or UTF-32, whichever it turns out to be.
class TextDecoder {
 public:
  // Moves text from `bytes` to the end of `text`. Unless these are the `last` bytes, some may be
  // left, to be offered again with those that follow.
  void decode(std::string_view& bytes, bool last, std::string& text);

  bool has_replaced() const { return has_replaced_; }

 private:
  std::string_view encoding_;  // Empty while there has been only ASCII
  std::unique_ptr<Converter> converter_;
  bool has_replaced_ = false;
};

// The same for bytes that are all there.
std::string to_utf8(std::string_view bytes);

// A character that CP932 lacks becomes '?'. The first few such are added to `lost`.
std::string to_cp932(std::string_view utf8, std::string& lost);

// With ASCII for full-width letters, digits and signs, and for curly quotes and dashes.
std::string to_half_width(std::string_view utf8);

}  // namespace yomikiri
