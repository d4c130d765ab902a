// Text of any length, a line at a time, in any encoding that TextDecoder knows and with any line
// ends.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "base/encoding.h"

namespace yomikiri {

// Each call gives the next bytes, which last until the call after it, or none at the end.
using ByteSource = std::function<std::string_view()>;

inline constexpr std::size_t kUsualBlockBytes = std::size_t{1} << 18;

// The caller keeps `bytes` alive.
ByteSource bytes_in(std::string_view bytes);

// "-" is standard input. It and its source throw InputError, naming the file.
ByteSource bytes_of_file(const std::filesystem::path& path, std::uint64_t offset = 0,
                         std::size_t block_bytes = kUsualBlockBytes);

// What messages call the file.
std::string input_name(const std::filesystem::path& path);

class LineReader {
 public:
  LineReader(ByteSource source, std::string name, std::size_t max_line_bytes);

  // Valid until the next call; empty at the end. Throws InputError, naming the line, if that is too
  // long or no text.
  std::optional<std::string_view> next();

  // A shortcut over next(): takes lines of printable ASCII for as long as `is_wanted` holds, and
  // returns them with their line ends. It may stop sooner.
  template <typename Predicate>
  std::string_view take_while(Predicate is_wanted) {
    const std::size_t start = taken_;
    std::string_view line;
    for (std::size_t before = taken_; take_plain_line(line); before = taken_) {
      if (is_wanted(line)) continue;
      taken_ = before;
      --line_number_;
      break;
    }
    return std::string_view(text_).substr(start, taken_ - start);
  }

  std::int64_t line_number() const { return line_number_; }
  const std::string& name() const { return name_; }

  // Whether any bytes so far have become kReplacementCharacter.
  bool has_replaced() const { return decoder_.has_replaced(); }

 private:
  // False unless the next line is printable ASCII, with more text after it. Such a line needs no
  // other check, and its end is found eight bytes at a time.
  bool take_plain_line(std::string_view& line) {
    constexpr std::uint64_t kEachByte = 0x0101010101010101;
    for (std::size_t at = taken_; at + 16 <= text_.size(); at += 8) {
      std::uint64_t word = 0;
      std::memcpy(&word, &text_[at], sizeof word);
      const std::uint64_t others = ((word - ' ' * kEachByte) | word) & 0x80 * kEachByte;
      if (others == 0) continue;
      const std::size_t end = at + std::countr_zero(others) / 8;
      const std::size_t line_feed = text_[end] == '\r' ? end + 1 : end;
      if (text_[line_feed] != '\n' || end - taken_ > max_line_bytes_) return false;
      line = {&text_[taken_], end - taken_};
      taken_ = line_feed + 1;
      ++line_number_;
      return true;
    }
    return false;
  }

  void read_block();
  [[noreturn]] void fail(std::string_view cause) const;

  ByteSource source_;
  std::string name_;
  std::size_t max_line_bytes_;
  TextDecoder decoder_;
  std::string undecoded_;
  std::string text_;
  std::size_t taken_ = 0;  // Of text_
  std::int64_t line_number_ = 0;
  bool ended_ = false;
};

}  // namespace yomikiri
