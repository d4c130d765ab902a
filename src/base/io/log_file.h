#pragma once

#include <filesystem>
#include <string_view>

#include "base/os/descriptor.h"

namespace yomikiri {

// A file that one process at a time adds to. Everything here throws InputError.
class LogFile {
 public:
  // Creates the file if need be, and locks it until this object or the process goes.
  explicit LogFile(std::filesystem::path path);

  void truncate(std::size_t bytes);

  // The text is on the disk when this returns.
  void append(std::string_view text);

  // Far quicker. The text outlives this process, but not a power cut.
  void append_unsynced(std::string_view text);

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  Descriptor file_;
  int failure_ = 0;
};

}  // namespace yomikiri
