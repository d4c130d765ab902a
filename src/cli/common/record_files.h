// Game records as the commands read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"

namespace yomikiri::cli {

Flag game_flag(std::optional<std::int64_t>& game);

void print_record_warning(const std::string& warning);

}  // namespace yomikiri::cli
