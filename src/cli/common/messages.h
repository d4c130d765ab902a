// What a command says while it goes on.
#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <string>
#include <vector>

namespace yomikiri::cli {

// For use while there is still work to save: a stream that is closed or full does not stop it.
inline void print_now(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

inline void print_problem(std::string_view text) {
  print_now(stderr, fmt::format("yomikiri: {}\n", text));
}

inline void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) print_problem("warning: " + warning);
}

}  // namespace yomikiri::cli
