#include "base/log_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <cerrno>

#include "base/error.h"

namespace yomikiri {

LogFile::LogFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
  if (!file_.is_open()) fail();
  if (!std::filesystem::is_regular_file(path_)) {
    throw InputError(fmt::format("'{}' is not an ordinary file", path_.string()));
  }
  if (flock(file_.number(), LOCK_EX | LOCK_NB) == 0) return;
  if (errno != EWOULDBLOCK) fail();
  throw InputError(fmt::format("'{}' is in use by another process", path_.string()));
}

void LogFile::truncate(std::size_t bytes) {
  if (ftruncate(file_.number(), static_cast<off_t>(bytes)) != 0) fail();
}

void LogFile::append(std::string_view text) {
  append_unsynced(text);
  if (fdatasync(file_.number()) != 0) fail();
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

void LogFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot write '{}': {}", path_.string(), cause));
}

}  // namespace yomikiri
