#include "client/command_line.h"

#include <fmt/core.h>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {

std::vector<std::string> split_command_line(std::string_view text) {
  const auto is_one_of = [](char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
  };
  std::vector<std::string> words;
  bool in_word = false;
  char open_quote = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (open_quote == 0 && is_one_of(c, " \t\r\n")) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool starts_path =
        open_quote == 0 && (words.back().empty() || words.back().ends_with('='));
    if (starts_path && text.substr(i).starts_with(R"(\\)") &&
        !text.substr(i).starts_with(R"(\\\)")) {
      words.back() += text.substr(i++, 2);  // A Windows network path
    } else if (c == '\\' && open_quote != '\'' && i + 1 < text.size() &&
               is_one_of(text[i + 1], open_quote == 0 ? " '\"\\" : "\"\\")) {
      words.back() += text[++i];
    } else if (open_quote == 0 && is_one_of(c, "'\"")) {
      open_quote = c;
    } else if (c == open_quote) {
      open_quote = 0;
    } else {
      words.back() += c;
    }
  }
  if (open_quote != 0) throw InputError(fmt::format("a quote is left open in {}", quote(text)));
  return words;
}

std::string join_command_line(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words) {
    text += text.empty() ? "\"" : " \"";
    for (const char c : word) {
      if (c == '"' || c == '\\') text += '\\';
      text += c;
    }
    text += '"';
  }
  return text;
}

}  // namespace yomikiri
