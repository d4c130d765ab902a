#include "base/io/spill_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <string>

#include "base/os/system.h"
#include "yomikiri/error.h"

namespace yomikiri {

SpillFile::SpillFile(std::filesystem::path folder)
    : folder_(std::move(folder)), file_(os::open_nameless(folder_)) {
  if (!file_.is_open()) fail();
}

std::size_t SpillFile::append(std::string_view bytes) {
  const std::size_t start = size_.fetch_add(bytes.size());
  for (std::size_t done = 0; done < bytes.size();) {
    const std::int64_t written = os::write_at(file_, bytes.substr(done), start + done);
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) done += written;
  }
  return start;
}

void SpillFile::read(std::size_t offset, std::size_t size, char* out) const {
  for (std::size_t done = 0; done < size;) {
    const std::int64_t got = os::read_at(file_, {out + done, size - done}, offset + done);
    if (got == 0) errno = EIO;
    if (got <= 0 && errno != EINTR) fail();
    if (got > 0) done += got;
  }
}

void SpillFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot keep a work file in '{}': {}", folder_.string(), cause));
}

}  // namespace yomikiri
