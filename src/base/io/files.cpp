#include "base/io/files.h"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <thread>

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

[[noreturn]] void fail_on_file(std::string_view verb, const fs::path& path, int error) {
  throw InputError(fmt::format("cannot {} '{}': {}", verb, path.string(),
                               std::generic_category().message(error)));
}

// A link is written through, not replaced.
fs::path link_target(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

void copy_permissions(const fs::path& from, const fs::path& to) {
  std::error_code error;
  const fs::file_status status = fs::status(from, error);
  if (!error) fs::permissions(to, status.permissions(), error);
}

fs::path temporary_beside(const fs::path& path) {
  const std::size_t thread = std::hash<std::thread::id>{}(std::this_thread::get_id());
  return path.parent_path() / fmt::format(".yomikiri-{}-{:x}.tmp", os::process_id(), thread);
}

void discard(const fs::path& path) {
  std::error_code ignored;
  fs::remove(path, ignored);
}

// Devices and pipes, such as /dev/stdout, cannot be replaced by a rename.
bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

// `path` is what the user knows the file as.
void fill(const File& file, const fs::path& path,
          const std::function<void(const ContentSink&)>& produce) {
  if (!file) fail_on_file("write", path, errno);
  produce([&](std::string_view part) {
    if (!part.empty() && std::fwrite(part.data(), part.size(), 1, file.get()) != 1) {
      fail_on_file("write", path, errno);
    }
  });
  if (std::fflush(file.get()) != 0) fail_on_file("write", path, errno);
}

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

void write_file(const fs::path& path, std::string_view content) {
  write_file_in_parts(path, [content](const ContentSink& sink) { sink(content); });
}

void write_file_in_parts(const fs::path& path,
                         const std::function<void(const ContentSink&)>& produce) {
  if (is_stream(path)) return fill(File(os::open_to_write(path)), path, produce);
  const fs::path target = link_target(path);
  const fs::path temporary = temporary_beside(target);
  try {
    File file(os::open_to_write(temporary));
    copy_permissions(target, temporary);
    fill(file, path, produce);
    if (!os::flush_to_disk(fileno(file.get()))) fail_on_file("write", path, errno);
    file.reset();  // Windows cannot rename an open file.
    if (!os::replace_file(temporary, target)) fail_on_file("write", path, errno);
  } catch (...) {
    discard(temporary);
    throw;
  }
}

void make_folder(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) {
    throw InputError(
        fmt::format("cannot make the folder '{}': {}", path.string(), error.message()));
  }
}

void check_writable(const fs::path& path) {
  if (is_stream(path)) return;
  if (std::error_code ignored; fs::is_directory(path, ignored)) fail_on_file("write", path, EISDIR);
  const fs::path temporary = temporary_beside(link_target(path));
  if (!File(os::open_to_write(temporary))) fail_on_file("write", path, errno);
  discard(temporary);
}

}  // namespace yomikiri
