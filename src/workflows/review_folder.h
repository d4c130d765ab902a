// A folder of reviewed records, which later runs add to.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "base/io/file_guard.h"
#include "review/review.h"

namespace yomikiri::workflows {

class ReviewFolder {
 public:
  // Makes the folder. Throws InputError if it cannot be written, or a review would replace an
  // input.
  ReviewFolder(std::filesystem::path folder, std::span<const review::Review> reviews,
               FileGuard inputs);

  // Writes NAME.review.kifu. It replaces only an earlier review of the same game from the same
  // file, and otherwise takes a numbered name. Returns warnings. Throws InputError.
  std::vector<std::string> save(std::size_t index) const;

 private:
  std::filesystem::path path_of(std::size_t index, int copy) const;

  std::filesystem::path folder_;
  std::span<const review::Review> reviews_;
  std::vector<std::filesystem::path> names_;
  FileGuard inputs_;
};

}  // namespace yomikiri::workflows
