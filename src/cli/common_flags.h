// Flags that mean the same in every command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "shogi/game.h"

namespace yomikiri::cli {

// --sfen, --handicap and --moves.
class PositionFlags {
 public:
  void add_to(Command& command);

  bool given() const { return sfen_ || handicap_ || !moves_.empty(); }

  // Throws InputError.
  Game game() const;

 private:
  std::optional<std::string> sfen_;
  std::optional<std::string> handicap_;
  std::string moves_;
};

Flag json_flag(bool& json);
Flag progress_flag(bool& progress);

// Sets `threads` to its default, the cores available.
Flag threads_flag(std::int64_t& threads);

// The names that --handicap takes, for the foot of --help.
std::string handicap_help();

}  // namespace yomikiri::cli
