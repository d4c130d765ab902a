// Finds and keeps a player's files, for a front whose user may name others at any time.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "player/player.h"

namespace yomikiri::player {

struct NamedFile {
  std::filesystem::path path;  // Empty: none
  bool may_be_absent = false;  // As a default may
};

class Loader {
 public:
  // A relative path is looked for in the working folder, then in `home`.
  Loader(std::filesystem::path home, Notice tell)
      : home_(std::move(home)), tell_(std::move(tell)) {}

  // These two read a file only when another is named than last time. With `recheck`, they also read
  // one that has changed or appeared since.

  // Null for the built-in evaluation. Throws InputError, each time, if the file cannot be used.
  std::shared_ptr<const Network> network(const NamedFile& file, bool recheck);

  // For the network in hand, given the user's option. It is told whenever it changes.
  int fv_scale(int option);

  // Null if there is none. One that cannot be used is reported, and play goes on without it.
  std::shared_ptr<const Book> book(const NamedFile& file, Book::Access access, bool recheck);

 private:
  struct Source {
    std::filesystem::path named;
    std::filesystem::path found;
    std::optional<std::filesystem::file_time_type> modified;  // Empty: there is no such file

    bool operator==(const Source&) const = default;
  };

  Source locate(const std::filesystem::path& named) const;
  Source locate_book(const std::filesystem::path& named) const;
  void load_book(const Source& source);

  std::filesystem::path home_;
  Notice tell_;

  std::optional<Source> network_source_;  // Empty until one has been loaded
  std::shared_ptr<const Network> network_;
  std::optional<FvScale> told_scale_;

  Source book_source_;
  Book::Access book_access_ = Book::Access::kLoaded;
  std::shared_ptr<const Book> book_;
};

}  // namespace yomikiri::player
