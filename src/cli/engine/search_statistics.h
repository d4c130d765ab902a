// --stats, for `search` and `bench`.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "cli/command.h"
#include "search/statistics.h"

namespace yomikiri::cli {

Flag stats_flag(bool& stats);

void print_statistics(const search::Statistics& statistics);
nlohmann::ordered_json statistics_json(const search::Statistics& statistics);

}  // namespace yomikiri::cli
