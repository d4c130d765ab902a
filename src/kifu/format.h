#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

namespace yomikiri::kifu {

// KIF and KI2 are written in CP932, and all the others in UTF-8.
enum class Format : std::uint8_t { kKif, kKifu, kKi2, kKi2u, kCsa, kJkf, kUsi };

// Also the extensions of their files.
inline constexpr std::array<std::string_view, 7> kFormatNames = {"kif", "kifu", "ki2", "ki2u",
                                                                 "csa", "jkf",  "usi"};

constexpr std::string_view name_of(Format format) { return kFormatNames[static_cast<int>(format)]; }

std::optional<Format> format_named(std::string_view name);
std::optional<Format> format_of_extension(const std::filesystem::path& path);

}  // namespace yomikiri::kifu
