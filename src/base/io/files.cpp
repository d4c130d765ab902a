#include "base/io/files.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>

#include "base/os/system.h"
#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_on_size(const fs::path& path, std::size_t max_bytes) {
  throw InputError(fmt::format("'{}' is larger than the limit of {} bytes", path.string(),
                               group_digits(max_bytes)));
}

void read_to_end(std::FILE* file, const fs::path& path, std::size_t max_bytes,
                 std::string& content) {
  char block[1 << 16];
  while (const std::size_t length = std::fread(block, 1, sizeof block, file)) {
    if (content.size() + length > max_bytes) fail_on_size(path, max_bytes);
    content.append(block, length);
  }
  if (std::ferror(file) != 0) fail_on_file("read", path, errno);
}

}  // namespace

void fail_on_file(std::string_view verb, const fs::path& path, int error) {
  throw InputError(fmt::format("cannot {} '{}': {}", verb, path.string(),
                               std::generic_category().message(error)));
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
  const File file(os::open_to_read(path));
  if (!file) fail_on_file("read", path, errno);
  std::string content;
  std::error_code size_unknown;
  if (const auto size = fs::file_size(path, size_unknown); !size_unknown) {
    if (size > max_bytes) fail_on_size(path, max_bytes);
    content.reserve(size);
  }
  read_to_end(file.get(), path, max_bytes, content);
  return content;
}

std::string read_file_part(const fs::path& path, std::uint64_t offset, std::size_t bytes) {
  const File file(os::open_to_read(path));
  if (!file || fseeko(file.get(), static_cast<off_t>(offset), SEEK_SET) != 0) {
    fail_on_file("read", path, errno);
  }
  std::string content(bytes, '\0');
  content.resize(std::fread(content.data(), 1, bytes, file.get()));
  if (std::ferror(file.get()) != 0) fail_on_file("read", path, errno);
  return content;
}

std::string read_standard_input(std::size_t max_bytes) {
  std::string content;
  read_to_end(stdin, "standard input", max_bytes, content);
  return content;
}

}  // namespace yomikiri
