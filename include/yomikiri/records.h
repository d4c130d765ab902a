// Game records in KIF, KI2, CSA, JKF and USI text. Everything here throws InputError.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {

// A move of a record, or the ending of a line.
struct RecordMove {
  std::string move{};  // Empty for an ending
  std::optional<std::int64_t> milliseconds{};
  std::string comment{};
  std::string bookmark{};
  std::string ending{};  // As KIF says it of the side to move: "投了", "千日手", "入玉勝ち"
  bool is_foul = false;  // The move breaks the rules, and at most an ending follows it
  std::vector<std::vector<RecordMove>> variations{};  // Lines that could stand in its place

  // Black's centipawns. Records keep scores in their comments; the player's own outranks a
  // review's.
  std::optional<int> score() const;
  void set_score(int black_centipawns);

  bool operator==(const RecordMove&) const = default;
};

// Text is UTF-8.
struct GameRecord {
  Position position{};  // At the end of the main line, with all its moves but a foul
  std::string black{};
  std::string white{};
  Position::Outcome outcome = Position::Outcome::kOngoing;  // Also if the record does not say
  std::map<std::string, std::string> headers{};             // By the keys of KIF
  std::string comment{};                                    // Before the first move
  std::vector<RecordMove> line{};  // The main line. If empty, the moves of `position` stand for it.

  // Adds a move or an ending to the main line, and keeps `position` in step.
  void play(RecordMove move);
};

// The format and the encoding are told from the bytes. There is at least one game.
std::vector<GameRecord> read_games(std::string_view bytes);

// In a format named below. If the line has no ending, one is written for the outcome. Refuses an
// illegal move, and a main line that is not that of the position.
std::string write_game(const GameRecord& game, std::string_view format);

// Keeps variations, comments and times, as far as the format can: "kif", "ki2" (both CP932),
// "kifu", "ki2u", "csa", "jkf" or "usi". Only "csa" and "usi" hold several games. To write a
// position's moves, pass its usi().
std::string convert_record(std::string_view bytes, std::string_view format);

}  // namespace yomikiri
