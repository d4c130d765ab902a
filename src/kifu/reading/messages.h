// Errors and warnings about a record, which name the source and the line.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri::kifu {

inline constexpr std::string_view kGarbled =
    "the text was garbled by being saved in a wrong encoding; get the original file again";

// Whether Japanese moves or headers were once decoded wrongly, and saved like that.
bool looks_garbled(std::string_view text);

class Messages {
 public:
  Messages(std::string_view source, std::int64_t first_line)
      : source_(source), first_line_(first_line) {}

  // Lines count from 1 in the text that is being read.
  void at_line(int line) { line_ = line; }
  int line() const { return line_; }

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_limit(std::string_view what, int limit) const;
  void warn(std::string_view text);
  void warn_ignored(std::string_view text);

  // Names the first line of `text` in which bytes could not be decoded.
  void warn_of_damage(std::string_view text);

  std::vector<std::string> take_warnings();

 private:
  std::string at_place(std::string_view text) const;

  std::string_view source_;
  std::int64_t first_line_;
  int line_ = 1;
  std::vector<std::string> warnings_;
  int unlisted_ = 0;
};

}  // namespace yomikiri::kifu
