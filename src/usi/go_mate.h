#pragma once

#include <functional>
#include <optional>
#include <string>

#include "player/player.h"

namespace yomikiri::usi {

struct MateCommand {
  std::optional<std::int64_t> milliseconds;  // With none, a first proof is looked for until stopped
  bool shortest = true;
  std::function<bool()> is_stopped;
  std::function<void(const std::string& line)> say;
};

// Carries out "go mate", and returns the "checkmate" line.
std::string checkmate_line(player::Player& player, const Board& board, const MateCommand& command);

}  // namespace yomikiri::usi
