// Game records in KIF, KI2, CSA, JKF and USI text. Everything here throws InputError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/position.h"

namespace yomikiri {
namespace kifu {
struct Record;
}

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

// Gets what was passed over in reading, or what a format cannot hold.
using WarningCallback = std::function<void(std::string_view)>;

// A game that gives its parts when they are asked for: far cheaper than a GameRecord, and cheap to
// copy. It never changes.
class ParsedGame {
 public:
  explicit ParsedGame(const GameRecord& game);  // Refuses what write_game() does.

  GameRecord record() const;  // Refuses a composed diagram that could not arise in play.
  Position position() const;  // The same

  std::string start_sfen() const;
  std::string player(Position::Color color) const;
  std::map<std::string, std::string> headers() const;
  std::string comment() const;
  std::vector<RecordMove> line() const;
  Position::Outcome outcome() const;
  std::string ending() const;  // As in RecordMove; empty if there is none

  // One item for each move of the main line, but a foul.
  const std::vector<MoveCode>& move_codes() const { return *move_codes_; }
  std::vector<std::optional<std::int64_t>> milliseconds() const;
  std::vector<std::optional<int>> scores() const;  // As RecordMove::score()

 private:
  friend struct ParsedGameAccess;

  explicit ParsedGame(kifu::Record&& record);

  std::shared_ptr<const kifu::Record> record_;
  std::shared_ptr<const std::vector<MoveCode>> move_codes_;
};

// The games of a file, one at a time, so that it may have any size.
class GameReader {
 public:
  // They refuse what holds no record at all.
  static GameReader of_file(const std::filesystem::path& path, WarningCallback on_warning = {});
  static GameReader of_bytes(std::string bytes, WarningCallback on_warning = {});

  GameReader(GameReader&&) noexcept;
  GameReader& operator=(GameReader&&) noexcept;
  ~GameReader();

  // Empty at the end. After it has thrown for a bad game, it goes on with the one after.
  std::optional<ParsedGame> next();

 private:
  struct State;

  explicit GameReader(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

// In a format that convert_record() takes.
std::string write_games(std::span<const ParsedGame> games, std::string_view format,
                        const WarningCallback& on_warning = {});

// Writes the file whole, or leaves it as it was.
void save_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace yomikiri
