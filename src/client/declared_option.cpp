#include "client/declared_option.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggest_option(std::string_view name, const std::vector<DeclaredOption>& options) {
  std::string suggestion;
  std::size_t nearest = 5;
  for (const DeclaredOption& option : options) {
    const std::size_t distance = edit_distance(to_lower(name), to_lower(option.name));
    if (distance >= nearest) continue;
    nearest = distance;
    suggestion = fmt::format("; did you mean {}?", quote(option.name));
  }
  return suggestion;
}

std::string checked_option_value(const DeclaredOption& option, std::string_view value) {
  const std::vector<std::string> choices =
      option.type == "check" ? std::vector<std::string>{"true", "false"} : option.choices;
  if (std::ranges::count(choices, value) > 0) return std::string(value);
  const auto choice = std::ranges::find(choices, to_lower(value), to_lower);
  if (choice != choices.end()) return *choice;

  std::string expected = option.type == "check" ? "true or false" : "";
  if (option.type == "spin") {
    const std::optional<std::int64_t> number = parse_number<std::int64_t>(value);
    if (!number || *number < option.min.value_or(*number) ||
        *number > option.max.value_or(*number)) {
      expected = "a whole number";
      if (option.min) expected += fmt::format(" from {}", *option.min);
      if (option.max) expected += fmt::format(" up to {}", *option.max);
    }
  }
  for (const std::string& listed : option.choices) {
    expected += (expected.empty() ? "one of " : ", ") + quote(listed);
  }
  if (expected.empty()) return std::string(value);
  throw InputError(
      fmt::format("option {} must be {}, not {}", quote(option.name), expected, quote(value)));
}

std::optional<DeclaredOption> parse_option_line(std::string_view line) {
  if (take_word(line) != "option" || take_word(line) != "name") return std::nullopt;
  DeclaredOption option;
  std::string min;
  std::string max;
  std::string* field = &option.name;
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const bool named = field != &option.name;
    if (word == "type" && !named) {
      field = &option.type;
    } else if (word == "default" && named) {
      field = &option.default_value;
    } else if (word == "min" && option.type == "spin") {
      field = &min;
    } else if (word == "max" && option.type == "spin") {
      field = &max;
    } else if (word == "var" && option.type == "combo") {
      field = &option.choices.emplace_back();
    } else {
      field->append(field->empty() ? "" : " ").append(word);
    }
  }
  if (option.name.empty() || option.type.empty()) return std::nullopt;
  if (option.default_value == "<empty>") option.default_value.clear();
  option.min = parse_number<std::int64_t>(min);
  option.max = parse_number<std::int64_t>(max);
  return option;
}

}  // namespace yomikiri
