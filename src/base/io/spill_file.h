#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <string_view>

#include "base/os/descriptor.h"

namespace yomikiri {

// Room on a disk for what does not fit in memory. The file has no name, so that nothing is left of
// it however the process ends. Threads may share it. Everything here throws InputError.
class SpillFile {
 public:
  explicit SpillFile(std::filesystem::path folder);

  // Returns where the bytes start.
  std::size_t append(std::string_view bytes);
  void read(std::size_t offset, std::size_t size, char* out) const;

 private:
  [[noreturn]] void fail() const;

  std::filesystem::path folder_;
  Descriptor file_;
  std::atomic<std::size_t> size_ = 0;
};

}  // namespace yomikiri
