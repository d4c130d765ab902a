#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace yomikiri::cli {

// Throws InputError if an output cannot be written, or would replace an input, another output or a
// shard of training games.
void check_outputs(const std::vector<std::optional<std::string>>& outputs,
                   const std::vector<std::filesystem::path>& inputs);

}  // namespace yomikiri::cli
