// Flags that mean the same in every command.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.h"
#include "shogi/rules/game.h"

namespace yomikiri::cli {

// --sfen, --handicap or --record with --game and --ply, and then --moves.
class PositionFlags {
 public:
  void add_to(Command& command);

  bool given() const { return sfen_ || handicap_ || record_ || game_ || ply_ || !moves_.empty(); }

  // Throws InputError.
  Game game() const;

  bool has_ply() const { return ply_.has_value(); }

 private:
  Game recorded_game() const;

  mutable std::optional<Game> read_;  // Standard input can be read only once
  std::optional<std::string> sfen_;
  std::optional<std::string> handicap_;
  std::optional<std::string> record_;
  std::optional<std::int64_t> game_;
  std::optional<std::int64_t> ply_;
  std::string moves_;
};

Flag json_flag(bool& json);
Flag progress_flag(bool& progress);

// Sets `threads` to its default, the cores available.
Flag threads_flag(std::int64_t& threads);

}  // namespace yomikiri::cli
