// A review speaks two languages.
#pragma once

#include <cstdint>
#include <string_view>

namespace yomikiri::review {

enum class Language : std::uint8_t { kEnglish, kJapanese };

struct Words {
  std::string_view english;
  std::string_view japanese;

  constexpr std::string_view in(Language language) const {
    return language == Language::kEnglish ? english : japanese;
  }
  constexpr bool empty() const { return english.empty(); }
  constexpr bool operator==(const Words&) const = default;
};

}  // namespace yomikiri::review
