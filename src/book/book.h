#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "book/book_file.h"

namespace yomikiri {

inline constexpr std::uint64_t kMaxLoadedBookBytes = std::uint64_t{2} << 30;

// The positions of a .db file. Lines that make no sense are skipped.
class Book {
 public:
  // kOnDisk reads only what each look-up needs, from a file of any size sorted by SFEN text.
  enum class Access : std::uint8_t { kLoaded, kOnDisk };

  // Throws InputError, naming the file, if it cannot be read, is too large or is no book.
  explicit Book(const std::filesystem::path& path, Access access = Access::kLoaded);

  // The moves as listed, legal or not. Without `move_number`, those for every move number. Where no
  // entry has that number, one listed as move 1 or with none matches. On disk it may throw as the
  // constructor does.
  std::vector<BookMove> find(const Board& board, std::optional<int> move_number) const;

  // Names the first line that was skipped, and counts them all. Empty if all is well.
  const std::string& warning() const { return warning_; }

 private:
  struct Entry {
    std::uint64_t key;
    std::optional<int> move_number;
    std::uint32_t begin;  // In moves_
    std::uint32_t end;
  };

  void load(BookReader& reader);
  std::vector<BookMove> find_on_disk(const Board& board, std::optional<int> move_number) const;

  std::filesystem::path path_;
  Access access_;
  std::vector<Entry> entries_;  // Sorted by key
  std::vector<BookMove> moves_;
  std::string warning_;
};

}  // namespace yomikiri
