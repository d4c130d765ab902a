#include "base/io/log_file.h"

#include <fmt/core.h>

#include <cerrno>

#include "base/io/files.h"
#include "base/os/system.h"
#include "yomikiri/error.h"

namespace yomikiri {

LogFile::LogFile(std::filesystem::path path)
    : path_(std::move(path)), file_(os::open_to_append(path_)) {
  if (!file_.is_open()) fail();
  if (!std::filesystem::is_regular_file(path_)) {
    throw InputError(fmt::format("'{}' is not an ordinary file", path_.string()));
  }
  if (os::try_lock(file_)) return;
  if (errno != EWOULDBLOCK) fail();
  throw InputError(fmt::format("'{}' is in use by another process", path_.string()));
}

void LogFile::truncate(std::size_t bytes) {
  if (!os::resize(file_, bytes)) fail();
}

void LogFile::append(std::string_view text) {
  append_unsynced(text);
  if (!os::flush_to_disk(file_.number())) fail();
}

// Nothing is written after a failure, so a torn line can only be the last.
void LogFile::append_unsynced(std::string_view text) {
  while (failure_ == 0 && !text.empty()) {
    const ssize_t written = write(file_.number(), text.data(), text.size());
    if (written < 0 && errno != EINTR) failure_ = errno;
    if (written > 0) text.remove_prefix(written);
  }
  errno = failure_;
  if (failure_ != 0) fail();
}

void LogFile::fail() const { fail_on_file("write", path_, errno); }

}  // namespace yomikiri
