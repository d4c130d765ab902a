// JSON with exact 128-bit integers, which the library does not have.
#pragma once

#include <string>

#include "cli/common/json.h"
#include "perft/counts.h"

namespace yomikiri::cli {

// A document that holds one of these must be written by count_json_text().
Json count_json(perft::Count count);

// `object`, with a field for each column.
Json counts_json(const perft::Counts& counts, perft::Columns columns, Json object = Json::object());

std::string count_json_text(const Json& json);
void print_count_json(const Json& document);

}  // namespace yomikiri::cli
