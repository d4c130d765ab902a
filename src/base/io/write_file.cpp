// The writing half of base/io/files.h.
#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <thread>

#include "base/io/files.h"
#include "base/os/system.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

namespace fs = std::filesystem;
using Producer = std::function<void(const ContentSink&)>;

// `path` is what the user knows the file as.
void fill(int descriptor, const fs::path& path, const Producer& produce, std::uint64_t& written) {
  constexpr std::size_t kBlockBytes = std::size_t{1} << 16;
  const auto put = [&](std::string_view bytes) {
    while (!bytes.empty()) {
      const auto count = write(descriptor, bytes.data(), std::min(bytes.size(), 256 * kBlockBytes));
      if (count < 0 && errno == EINTR) continue;
      if (count < 0) fail_on_file("write", path, errno);
      bytes.remove_prefix(count);
      written += count;
    }
  };
  std::string block;
  produce([&](std::string_view part) {
    if (block.size() + part.size() > kBlockBytes) put(std::exchange(block, {}));
    if (part.size() > kBlockBytes) return put(part);
    block += part;
  });
  put(block);
}

// If the stream ends in a file, as with ">> log", a failure takes back what was added.
void write_stream(const fs::path& path, const Producer& produce) {
  std::fflush(stdout);
  const std::optional<int> inherited = os::descriptor_named(link_target(path));
  const Descriptor stream = inherited ? Descriptor(dup(*inherited)) : os::open_to_write(path);
  if (!stream.is_open()) fail_on_file("write", path, errno);
  std::error_code no_file;
  const std::uint64_t size = fs::file_size(path, no_file);
  std::uint64_t written = 0;
  try {
    fill(stream.number(), path, produce, written);
  } catch (...) {
    if (!no_file && fs::file_size(path, no_file) == size + written && os::resize(stream, size)) {
      lseek(stream.number(), 0, SEEK_END);
    }
    throw;
  }
}

// A file's content on its way to the disk. Where the system allows, it has no name until it is
// whole, so that not even a kill leaves anything behind.
class Draft {
 public:
  explicit Draft(const fs::path& path) : path_(path), target_(link_target(path)) {
    const std::size_t thread = std::hash<std::thread::id>{}(std::this_thread::get_id());
    const fs::path folder = target_.parent_path();
    temporary_ = folder / fmt::format(".yomikiri-{}-{:x}.tmp", os::process_id(), thread);
    std::error_code absent;
    const fs::file_status old = fs::status(target_, absent);
    if (fs::is_directory(old)) fail_on_file("write", path_, EISDIR);
    if (!fs::status_known(old)) fail_on_file("write", path_, absent.value());
    file_ = os::open_to_name_later(folder, handle_);
    is_named_ = !file_.is_open();
    if (is_named_) file_ = os::open_to_write(temporary_);
    check(file_.is_open());
    if (!absent) fs::permissions(is_named_ ? temporary_ : handle_, old.permissions(), absent);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  ~Draft() {
    file_.close();
    if (std::error_code ignored; is_named_) fs::remove(temporary_, ignored);
  }

  void write(const Producer& produce) {
    std::uint64_t written = 0;
    fill(file_.number(), path_, produce, written);
    check(os::flush_to_disk(file_.number()));
    if (is_named_) file_.close();  // Windows cannot rename an open file.
  }

  bool take_free_name() {
    if (is_named_ ? os::move_to_new_name(temporary_, target_) : os::give_name(handle_, target_)) {
      return true;
    }
    check(errno == EEXIST);
    return false;
  }

  void replace() {
    if (!is_named_) {
      if (take_free_name()) return;
      is_named_ = true;
      std::error_code ignored;
      fs::remove(temporary_, ignored);  // A process long dead may have had our id.
      check(os::give_name(handle_, temporary_));
    }
    check(os::replace_file(temporary_, target_));
  }

 private:
  void check(bool succeeded) const {
    if (!succeeded) fail_on_file("write", path_, errno);
  }

  const fs::path& path_;
  fs::path target_;
  fs::path temporary_;
  fs::path handle_;
  Descriptor file_;
  bool is_named_ = false;
};

}  // namespace

fs::path link_target(fs::path path) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(path, error); ++links) {
    if (os::descriptor_named(path)) break;
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return os::descriptor_named(link_target(path)) || fs::is_other(path, ignored);
}

void write_file(const fs::path& path, std::string_view content) {
  write_file_in_parts(path, [content](const ContentSink& sink) { sink(content); });
}

void write_file_in_parts(const fs::path& path, const Producer& produce) {
  if (is_stream(path)) return write_stream(path, produce);
  Draft draft(path);
  draft.write(produce);
  draft.replace();
}

bool write_new_file(const fs::path& path, std::string_view content) {
  if (std::error_code absent; fs::exists(fs::symlink_status(path, absent))) return false;
  Draft draft(path);
  draft.write([content](const ContentSink& sink) { sink(content); });
  return draft.take_free_name();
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
  if (path.empty()) fail_on_file("write", path, ENOENT);
  if (!is_stream(path)) const Draft trial(path);
}

}  // namespace yomikiri
