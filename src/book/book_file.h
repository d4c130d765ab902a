// YaneuraOu's text opening book (.db): an "sfen" line, then a line for each move.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_reader.h"
#include "shogi/text/sfen.h"

namespace yomikiri {

inline constexpr std::size_t kMaxBookLineBytes = std::size_t{1} << 16;
inline constexpr std::string_view kOnlyTextBooks =
    "only text .db books are read, not binary ones such as .ybb or Apery's .bin";

struct BookMove {
  Move move{};
  Move reply{};              // May be no move
  int score = 0;             // For the mover
  std::optional<int> depth;  // Empty if the book does not say
  std::uint64_t count = 1;   // Times played
};

struct BookPosition {
  Board board;
  std::optional<int> move_number;
};

// Steps through the lines that are neither blank nor comments.
class BookReader {
 public:
  // Throws InputError, naming the file.
  explicit BookReader(const std::filesystem::path& path);

  std::uint64_t file_size() const { return size_; }

  // Goes to the first line that starts at or after `offset`. Line numbers then mean nothing.
  void seek(std::uint64_t offset);

  // False at the end of the file. Throws InputError for a line that is no text, or is over
  // kMaxBookLineBytes.
  bool next();

  std::int64_t line_number() const { return lines_.line_number(); }
  bool at_position() const { return words_.front() == "sfen"; }

  // "BOARD SIDE HANDS" as written, by which sorted books are sorted.
  std::string position_text() const;

  // These throw InputError with the bare cause.
  BookPosition position() const;
  BookMove move() const;

 private:
  std::optional<std::string_view> next_line();

  std::filesystem::path path_;
  std::uint64_t size_;
  LineReader lines_;
  std::vector<std::string_view> words_;  // Of the line, up to any comment
};

}  // namespace yomikiri
