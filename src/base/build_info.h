#pragma once

#include <string_view>

namespace yomikiri {

std::string_view version();

// The widest vector instructions this build uses: "AVX-512", "AVX2", "NEON" or "scalar".
std::string_view instruction_set();

}  // namespace yomikiri
