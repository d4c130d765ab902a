#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

// Splits text into words as a shell would, but expands nothing. Single or double quotes keep
// spaces, and a backslash keeps the space, quote or backslash after it. Throws InputError for a
// quote left open.
std::vector<std::string> split_command_line(std::string_view text);

// The reverse.
std::string join_command_line(const std::vector<std::string>& words);

}  // namespace yomikiri
