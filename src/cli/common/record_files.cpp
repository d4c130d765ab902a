#include "cli/common/record_files.h"

#include <fmt/core.h>

#include "cli/common/messages.h"
#include "kifu/size_limits.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {

Flag game_flag(std::optional<std::int64_t>& game) {
  return {"--game", "N", "Which game of a file that holds several",
          &game,    1,   kifu::kMaxGamesInFile};
}

kifu::Reading read_and_warn(const std::string& file) {
  kifu::Reading reading = kifu::read_record_file(file);
  print_warnings(reading.warnings);
  return reading;
}

const kifu::Record& chosen_game(const kifu::Reading& reading, const std::string& file,
                                std::optional<std::int64_t> game) {
  const std::int64_t count = std::ssize(reading.games);
  if (game > count) {
    throw InputError(fmt::format("{}: there is no game {}; the last is {}", file, *game, count));
  }
  if (!game && count > 1) {
    print_warnings({fmt::format("{} holds {} games; this is the first, and --game N picks another",
                                file, count)});
  }
  return reading.games[game.value_or(1) - 1];
}

Game playable_game(const kifu::Record& record, const std::string& file) {
  try {
    return record.game();
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file, error.what()));
  }
}

}  // namespace yomikiri::cli
