// The one guard between a job's outputs and its inputs.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "base/os/system.h"

namespace yomikiri {

// It knows a file by its identity, so another spelling, a link or a redirection does not hide it.
// Add the inputs first.
class FileGuard {
 public:
  // "-" is standard input. What is not an ordinary file is passed over.
  void add_input(const std::filesystem::path& path);

  // Throws InputError if it is an input or an earlier output.
  void add_output(const std::filesystem::path& path);

  // Throws InputError if it is an input.
  void check_output(const std::filesystem::path& path) const;

  // Throws InputError if standard output is added to an input.
  void check_standard_output() const;

 private:
  std::map<os::FileIdentity, std::filesystem::path> inputs_;
  std::set<std::filesystem::path> outputs_;
};

// Throws InputError if the name, or that of the file which it links to, promises a known format
// other than those of `extensions`. `content` says what would be written: "PackedSfenValue".
void check_extension(const std::filesystem::path& path, std::string_view content,
                     std::span<const std::string_view> extensions);

}  // namespace yomikiri
