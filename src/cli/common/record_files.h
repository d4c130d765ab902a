// Game records as the commands read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "kifu/read.h"
#include "kifu/write.h"

namespace yomikiri::cli {

Flag game_flag(std::optional<std::int64_t>& game);

kifu::Reading read_and_warn(const std::string& file);

// The game that --game names, or the first, with a warning if there are more.
const kifu::Record& chosen_game(const kifu::Reading& reading, const std::string& file,
                                std::optional<std::int64_t> game);

// Record::game(), with `file` in its error.
Game playable_game(const kifu::Record& record, const std::string& file);

}  // namespace yomikiri::cli
