// Text of any length, a line at a time, in any encoding that TextDecoder knows and with any line
// ends.
#pragma once

#include <cstdint>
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

  std::int64_t line_number() const { return line_number_; }
  const std::string& name() const { return name_; }

  // Whether any bytes so far have become kReplacementCharacter.
  bool has_replaced() const { return decoder_.has_replaced(); }

 private:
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
