// The files that the options name: the network and the book.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "book/book.h"
#include "eval/evaluator.h"
#include "usi/options.h"

namespace yomikiri::usi {

class Resources {
 public:
  // A relative path is looked for in the working folder, then in `home`.
  Resources(std::filesystem::path home, std::function<void(std::string_view)> tell)
      : home_(std::move(home)), tell_(std::move(tell)) {}

  // These two read a file only when the options have come to name another. With `recheck`, they
  // also read one that has changed or appeared since.

  // Null for the built-in evaluation. Throws InputError, each time, if the file cannot be used.
  std::shared_ptr<const Network> network(const OptionValues& options, bool recheck);

  // For the network in hand. It is told whenever it changes.
  int fv_scale(const OptionValues& options);

  // Null if there is none. One that cannot be used is reported, and play goes on without it.
  const Book* book(const OptionValues& options, bool recheck);

 private:
  struct Source {
    std::filesystem::path named;
    std::filesystem::path found;
    std::optional<std::filesystem::file_time_type> modified;  // Empty: there is no such file

    bool operator==(const Source&) const = default;
  };

  Source locate(const std::filesystem::path& named) const;

  std::filesystem::path home_;
  std::function<void(std::string_view)> tell_;

  std::optional<Source> network_source_;  // Empty until one has been loaded
  std::shared_ptr<const Network> network_;
  std::optional<FvScale> told_scale_;

  Source book_source_;
  bool book_on_the_fly_ = false;
  std::optional<Book> book_;
};

}  // namespace yomikiri::usi
