// The options that a USI engine lists.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

struct DeclaredOption {
  std::string name;
  std::string type;  // "check", "spin", "combo", "button", "string" or "filename"
  std::string default_value;
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
  std::vector<std::string> choices;
};

// Nothing unless the line is "option name ... type ...".
std::optional<DeclaredOption> parse_option_line(std::string_view line);

// "; did you mean ...?", or nothing if no name is near.
std::string suggest_option(std::string_view name, const std::vector<DeclaredOption>& options);

// The value as the engine spells it. Throws InputError: engines ignore a value that they cannot
// use, and a match would then test the wrong thing.
std::string checked_option_value(const DeclaredOption& option, std::string_view value);

}  // namespace yomikiri
