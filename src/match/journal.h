// Journals are JSON Lines: a header with the settings, then one line per result. A last line that
// was torn by a kill is dropped. Everything here throws InputError, naming the file and the line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "base/io/log_file.h"
#include "match/played_game.h"
#include "match/settings.h"

namespace yomikiri::match {

// One pair of games of a tuning run.
struct SpsaStep {
  std::int64_t number = 0;
  int lead = 0;  // Wins less losses of the side that was nudged along the signs
  int faults = 0;
};

using GameSink = std::function<void(const PlayedGame&)>;

// Each starts the journal, or passes on what it holds and readies it for more. A journal of other
// settings is refused and left as it is.
LogFile open_match_journal(const std::filesystem::path& path, const Settings& settings,
                           const GameSink& on_game);
LogFile open_spsa_journal(const std::filesystem::path& path, const Settings& settings,
                          const std::function<void(const SpsaStep&)>& on_step);

// Takes no lock: the match may be running. `on_settings` is called first.
void read_match_journal(const std::filesystem::path& path,
                        const std::function<void(const Settings&)>& on_settings,
                        const GameSink& on_game);

// With their line ends.
std::string match_journal_header(const Settings& settings);
std::string journal_line(const PlayedGame& game);
std::string journal_line(const SpsaStep& step);

}  // namespace yomikiri::match
