// YaneuraOu's text opening book (.db): an "sfen" line, then a line for each move.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shogi/text/sfen.h"

namespace yomikiri {

inline constexpr std::size_t kMaxBookLineBytes = std::size_t{1} << 16;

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

  // False at the end of the file. Throws InputError for a line over kMaxBookLineBytes.
  bool next();

  std::int64_t line_number() const { return line_number_; }
  bool at_position() const { return words_.front() == "sfen"; }

  // "BOARD SIDE HANDS" as written, by which sorted books are sorted.
  std::string position_text() const;

  // These throw InputError with the bare cause.
  BookPosition position() const;
  BookMove move() const;

 private:
  bool read_line();

  std::filesystem::path path_;
  std::filebuf file_;
  std::uint64_t size_ = 0;
  std::int64_t line_number_ = 0;
  std::string line_;
  std::vector<std::string_view> words_;  // Of line_, up to any comment
};

}  // namespace yomikiri
