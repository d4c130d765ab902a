// Game records as the commands read them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/command.h"

namespace yomikiri::cli {

Flag game_flag(std::optional<std::int64_t>& game);

void print_record_warning(const std::string& warning);

// For reads(): the file, or the records in the folder.
std::vector<std::filesystem::path> record_files_of(const std::string& path);

// Throws InputError if it cannot be written, or is named as something other than a record.
void check_record_output(const std::filesystem::path& path);

}  // namespace yomikiri::cli
