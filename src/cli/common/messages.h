// What a command says on stderr while it goes on.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

namespace yomikiri::cli {

inline void print_problem(std::string_view text) { fmt::print(stderr, "yomikiri: {}\n", text); }

inline void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) print_problem("warning: " + warning);
}

}  // namespace yomikiri::cli
