// Game records in KIF, KI2, CSA, JKF and USI text. Everything here throws InputError.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {

// A game's main line. Text is UTF-8.
struct GameRecord {
  Position position;  // At the end, with all its moves
  std::string black;
  std::string white;
  Position::Outcome outcome = Position::Outcome::kOngoing;  // Also if the record does not say
  std::map<std::string, std::string> headers;               // By the keys of KIF
};

// The format and the encoding are told from the bytes. There is at least one game.
std::vector<GameRecord> read_games(std::string_view bytes);

// Keeps variations, comments and times, as far as the format can: "kif", "ki2" (both CP932),
// "kifu", "ki2u", "csa", "jkf" or "usi". Only "csa" and "usi" hold several games. To write a
// position's moves, pass its usi().
std::string convert_record(std::string_view bytes, std::string_view format);

}  // namespace yomikiri
