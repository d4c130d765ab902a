// Played games as KIF, CSA and the other record formats.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "kifu/format.h"
#include "kifu/record.h"
#include "match/played_game.h"

namespace yomikiri::match {

using EngineNames = std::array<std::string, 2>;  // The first engine, then the second

// With the opening's moves, and each engine's times and scores.
kifu::Record game_record(const PlayedGame& played, const EngineNames& names);

// One file for each game, named by its number and in a tournament by its pairing.
class RecordFolder {
 public:
  // A game from a journal is not saved again if its record is there.
  enum Age : std::uint8_t { kJustPlayed, kFromJournal };

  // Makes the folder. Throws InputError if files cannot be written there.
  RecordFolder(std::filesystem::path folder, kifu::Format format);

  // Never replaces a file: if another game has the name, this one gets a suffix. Returns warnings
  // of what the format could not hold. Throws InputError.
  std::vector<std::string> save(const PlayedGame& played, const EngineNames& names, Age age) const;

 private:
  std::filesystem::path path_of(const PlayedGame& game, int copy) const;

  std::filesystem::path folder_;
  kifu::Format format_;
};

}  // namespace yomikiri::match
