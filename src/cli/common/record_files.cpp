#include "cli/common/record_files.h"

#include "cli/common/messages.h"

namespace yomikiri::cli {

Flag game_flag(std::optional<std::int64_t>& game) {
  return {"--game", "N", "Which game of a file that holds several", &game, 1, 2e9};
}

void print_record_warning(const std::string& warning) { print_warnings({warning}); }

}  // namespace yomikiri::cli
