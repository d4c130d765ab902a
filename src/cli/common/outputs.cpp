#include "cli/common/outputs.h"

#include <fmt/core.h>

#include <set>

#include "base/io/files.h"
#include "train/data/shard.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {

void check_outputs(const std::vector<std::optional<std::string>>& outputs,
                   const std::vector<std::filesystem::path>& inputs) {
  namespace fs = std::filesystem;
  std::set<fs::path> taken;
  for (const std::optional<std::string>& output : outputs) {
    if (!output) continue;
    check_writable(*output);
    std::error_code unknown;
    if (fs::is_other(*output, unknown)) continue;
    if (fs::exists(*output, unknown)) {
      for (const fs::path& input : inputs) {
        if (fs::equivalent(*output, input, unknown)) {
          throw InputError(
              fmt::format("'{}' is an input, and is never written; choose another name", *output));
        }
      }
    }
    const fs::path place = fs::weakly_canonical(fs::absolute(*output), unknown);
    if (output->ends_with(train::kShardExtension) ||
        !taken.insert(unknown ? fs::path(*output) : place).second) {
      throw InputError(
          fmt::format("'{}' is needed for games or another output; choose another name", *output));
    }
  }
}

}  // namespace yomikiri::cli
