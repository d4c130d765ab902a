#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "base/os/system.h"
#include "base/text.h"

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__linux__)
#include <sys/auxv.h>
#endif

namespace yomikiri::os {
namespace {

std::optional<FileIdentity> identity_in(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileIdentity{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

}  // namespace

std::vector<std::string> start_program(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file sizes is then an error that can be reported.
  return {argv, argv + argc};
}

std::filesystem::path program_path() {
  std::error_code unknown;
#if defined(__APPLE__)
  char path[4096];
  std::uint32_t size = sizeof path;
  return std::filesystem::canonical(_NSGetExecutablePath(path, &size) == 0 ? path : "", unknown);
#elif defined(__linux__)
  std::filesystem::path path = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (!unknown) return path;
  // A chroot may have no /proc. NOLINTNEXTLINE(performance-no-int-to-ptr)
  const auto* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  return std::filesystem::canonical(started_as != nullptr ? started_as : "", unknown);
#else
  return {};
#endif
}

std::int64_t process_id() { return getpid(); }
bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
std::string as_utf8(std::string text) { return text; }

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? identity_in(status) : std::nullopt;
}

std::optional<FileIdentity> identity_of(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? identity_in(status) : std::nullopt;
}

std::optional<int> descriptor_named(const std::filesystem::path& path) {
  std::error_code absent;
  if (!std::filesystem::equivalent(path.parent_path(), "/dev/fd", absent)) return std::nullopt;
  return parse_number<int>(path.filename().native());
}

std::FILE* open_to_read(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "rb");
}

Descriptor open_to_write(const std::filesystem::path& path) {
  return Descriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
}

Descriptor open_to_append(const std::filesystem::path& path) {
  return Descriptor(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
}

Descriptor open_nameless(const std::filesystem::path& folder) {
  std::string name = (folder / "spill-XXXXXX").string();
  Descriptor file(mkstemp(name.data()));
  return file.is_open() && unlink(name.c_str()) == 0 ? std::move(file) : Descriptor();
}

Descriptor open_to_name_later([[maybe_unused]] const std::filesystem::path& folder,
                              [[maybe_unused]] std::filesystem::path& handle) {
#if defined(O_TMPFILE)
  Descriptor file(open((folder / ".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666));
  handle = "/proc/self/fd/" + std::to_string(file.number());
  if (identity_of(handle)) return file;
#endif
  return {};
}

bool give_name(const std::filesystem::path& handle, const std::filesystem::path& name) {
  return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool try_lock(const Descriptor& file) { return flock(file.number(), LOCK_EX | LOCK_NB) == 0; }

bool resize(const Descriptor& file, std::uint64_t bytes) {
  return ftruncate(file.number(), static_cast<off_t>(bytes)) == 0;
}

bool flush_to_disk(int descriptor) {
#if defined(F_FULLFSYNC)
  // On macOS, fsync() stops at the drive's cache.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return true;
#endif
  return fsync(descriptor) == 0;
}

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool move_to_new_name(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (give_name(from, to)) return unlink(from.c_str()) == 0;
  // Where there are no hard links, as on FAT, an empty file claims the name.
  return Descriptor(open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)).is_open() &&
         replace_file(from, to);
}

std::int64_t read_at(const Descriptor& file, std::span<char> bytes, std::uint64_t offset) {
  return pread(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

std::int64_t write_at(const Descriptor& file, std::span<const char> bytes, std::uint64_t offset) {
  return pwrite(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

}  // namespace yomikiri::os
