// JSON Kifu Format.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "kifu/reading/syntax.h"
#include "kifu/record.h"

namespace yomikiri::kifu {

// In the order of handicaps().
inline constexpr std::array<std::string_view, 16> kJkfPresets = {
    "HIRATE", "KY", "KY_R", "KA", "HI",  "HIKY", "2", "3",
    "4",      "5",  "5_L",  "6",  "7_L", "7_R",  "8", "10"};

extern const Syntax kJkfSyntax;

// Its endings must be ones that CSA has a word for.
std::string write_jkf(const Record& record);

}  // namespace yomikiri::kifu
