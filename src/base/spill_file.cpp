#include "base/spill_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdlib>
#include <string>

#include "base/error.h"

namespace yomikiri {

SpillFile::SpillFile(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::string name = (folder_ / "spill-XXXXXX").string();
  file_ = Descriptor(mkstemp(name.data()));
  if (!file_.is_open() || unlink(name.c_str()) != 0) fail();
}

std::size_t SpillFile::append(std::string_view bytes) {
  const std::size_t start = size_.fetch_add(bytes.size());
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t written = pwrite(file_.number(), bytes.data() + done, bytes.size() - done,
                                   static_cast<off_t>(start + done));
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) done += written;
  }
  return start;
}

void SpillFile::read(std::size_t offset, std::size_t size, char* out) const {
  for (std::size_t done = 0; done < size;) {
    const ssize_t got =
        pread(file_.number(), out + done, size - done, static_cast<off_t>(offset + done));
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
