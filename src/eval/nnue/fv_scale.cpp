#include "eval/nnue/fv_scale.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::nnue {
namespace {

int checked_scale(std::optional<int> value, std::string_view place) {
  if (value && *value >= 1 && *value <= kMaxFvScale) return *value;
  throw InputError(
      fmt::format("{} must give FV_SCALE as a whole number from 1 to {}", place, kMaxFvScale));
}

// A line is "FV_SCALE 24", "FV_SCALE=24" or "option name FV_SCALE type spin default 24 ...".
// Empty if it is about something else.
std::optional<std::string> scale_word(std::string_view line) {
  std::string text = to_lower(to_half_width(line));
  std::ranges::replace(text, '=', ' ');
  const std::vector<std::string_view> words = split_words(text);
  const auto name = std::ranges::find(words, "fv_scale");
  if (name == words.end()) return std::nullopt;
  const bool is_command = words[0] == "option" || words[0] == "setoption";
  if (!is_command && name != words.begin()) return std::nullopt;
  const auto before = std::find_if(name, words.end(), [&](std::string_view word) {
    return !is_command || word == "default" || word == "value";
  });
  return std::string(words.end() - before > 1 ? before[1] : "");
}

}  // namespace

FvScale stated_fv_scale(const Header& header, std::string_view options) {
  const std::string text = to_utf8(options);
  FvScale scale;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    ++number;
    if (const auto word = scale_word(line)) {
      const std::string place = fmt::format("line {} of {}", number, kEvalOptionsName);
      scale = {checked_scale(parse_number<int>(*word), place), FvScale::kOptionsFile};
    }
  }
  if (scale.source == FvScale::kAssumed && header.says("fv_scale=")) {
    return {checked_scale(header.number_after("fv_scale="), "its description"),
            FvScale::kDescription};
  }
  return scale;
}

}  // namespace yomikiri::nnue
