#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "match/match.h"

namespace yomikiri::match {

struct SavedGames {
  Settings settings;
  Tournament tournament;
  bool share_openings = true;  // If not, `settings` has those of the first journal.
};

// Reads journals as one whole, and passes on each game once. An engine is known by its name. The
// journals must agree on each engine and on the rules, and those that share a pairing on the
// openings and their order too. Throws InputError.
SavedGames read_journals(const std::vector<std::filesystem::path>& journals,
                         const std::optional<Sprt>& sprt, const GameObserver& on_game);

}  // namespace yomikiri::match
