#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace yomikiri {

// The system's conversion of text between UTF-8 and CP932, or to UTF-8 from EUC-JP, UTF-16LE,
// UTF-16BE, UTF-32LE or UTF-32BE.
class Converter {
 public:
  Converter(const char* from, const char* to);  // Throws InputError.
  ~Converter();

  // Moves text from `in` to the end of `out`, up to the first character that does not convert.
  void convert(std::string_view& in, std::string& out);

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace yomikiri
