// Reads records in any format and encoding, which are told from the content. Errors and warnings
// name the source, the line and the cause.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_reader.h"
#include "kifu/format.h"
#include "kifu/record.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {

using WarningSink = std::function<void(const std::string&)>;

// One game cannot be read, but those after it may be.
class BadGame : public InputError {
 public:
  using InputError::InputError;
};

// The games of a file, one at a time, so that the file may have any size. There is at least one.
class RecordReader {
 public:
  // "-" is standard input. They throw InputError if there is no record at all.
  RecordReader(const std::filesystem::path& path, WarningSink warn);
  RecordReader(std::string_view bytes, std::string_view source, WarningSink warn);
  RecordReader(ByteSource bytes, std::string_view source, WarningSink warn);

  // Of games that come from no text. `more` gives nothing at the end, and is asked one game ahead.
  using RecordSource = std::function<std::optional<Record>()>;
  RecordReader(RecordSource more, std::string_view source, WarningSink warn);
  ~RecordReader();

  bool done() const;

  // Throws BadGame, or any other InputError if no more can be read.
  Record next();

  // Passes over a game, whether or not it could be read.
  void skip();

  // Instead of next(): game `wanted`, or else the first, with a warning if there are more. Throws
  // BadGame if there is no such game.
  Record read_chosen_game(std::optional<std::int64_t> wanted = std::nullopt);

  // Of the game that was taken last, from 1.
  std::int64_t number() const;
  const std::string& source() const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

struct Reading {
  std::vector<Record> games;  // At least one
  std::vector<std::string> warnings;
};

// All the games at once. Throws InputError if any of them is bad.
Reading read_records(std::string_view bytes, std::string_view source);
Reading read_record_file(const std::filesystem::path& path);

// Record::game(), with `source` in its error.
Game playable_game(const Record& record, std::string_view source);

}  // namespace yomikiri::kifu
