#include <windows.h>
// These need windows.h before them.
#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <random>

#include "base/os/system.h"

namespace yomikiri::os {
namespace {

constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 30;

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

bool succeeded(BOOL result) {
  if (result != 0) return true;
  const std::error_code error(static_cast<int>(GetLastError()), std::system_category());
  const std::error_condition condition = error.default_error_condition();
  errno = condition.category() == std::generic_category() ? condition.value() : EIO;
  return false;
}

OVERLAPPED place_at(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

std::string narrowed(std::wstring_view text) {
  const auto length = static_cast<int>(text.size());
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), length, bytes.data(), 3 * length,
                                   nullptr, nullptr));
  return bytes;
}

std::optional<FileIdentity> identity_in(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &about) == 0) {
    return std::nullopt;
  }
  return FileIdentity{about.dwVolumeSerialNumber,
                      std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow};
}

void ready_console() {
  static const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(stdout);
    SetConsoleOutputCP(code_page);
  });
  for (std::FILE* stream : {stdout, stderr}) {
    const HANDLE console = handle_of(_fileno(stream));
    if (DWORD mode = 0; GetConsoleMode(console, &mode) != 0) {
      SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
}

}  // namespace

std::vector<std::string> start_program(int, char**) {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  ready_console();
  // The narrow arguments have lost what the system's code page lacks.
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 0; i < count; ++i) arguments.push_back(narrowed(wide[i]));
  LocalFree(wide);
  return arguments;
}

std::filesystem::path program_path() {
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::int64_t process_id() { return GetCurrentProcessId(); }

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(_fileno(stream)), &mode) != 0;
}

std::string as_utf8(std::string text) {
  const auto length = static_cast<int>(text.size());
  if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), length, nullptr, 0) != 0)
    return text;
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_ACP, 0, text.data(), length, wide.data(), length));
  return narrowed(wide);
}

std::optional<FileIdentity> identity_of(const std::filesystem::path& path) {
  const HANDLE file =
      CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                  OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return std::nullopt;
  const std::optional<FileIdentity> identity = identity_in(file);
  CloseHandle(file);
  return identity;
}

std::optional<FileIdentity> identity_of(int descriptor) {
  return identity_in(handle_of(descriptor));
}

std::optional<int> descriptor_named(const std::filesystem::path&) { return std::nullopt; }

std::FILE* open_to_read(const std::filesystem::path& path) { return _wfopen(path.c_str(), L"rb"); }

Descriptor open_to_write(const std::filesystem::path& path) {
  return Descriptor(_wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_TRUNC | _O_BINARY | _O_NOINHERIT,
                           _S_IREAD | _S_IWRITE));
}

Descriptor open_to_append(const std::filesystem::path& path) {
  return Descriptor(_wopen(path.c_str(), _O_RDWR | _O_CREAT | _O_APPEND | _O_BINARY | _O_NOINHERIT,
                           _S_IREAD | _S_IWRITE));
}

Descriptor open_nameless(const std::filesystem::path& folder) {
  const auto path = folder / ("spill-" + std::to_string(std::random_device{}()));
  return Descriptor(_wopen(path.c_str(),
                           _O_RDWR | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT | _O_TEMPORARY,
                           _S_IREAD | _S_IWRITE));
}

Descriptor open_to_name_later(const std::filesystem::path&, std::filesystem::path&) { return {}; }
bool give_name(const std::filesystem::path&, const std::filesystem::path&) { return false; }

// A locked byte cannot be read, so the lock is on one far past the end.
bool try_lock(const Descriptor& file) {
  OVERLAPPED place = place_at(std::uint64_t{1} << 62);
  const BOOL locked =
      LockFileEx(handle_of(file.number()), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0,
                 1, 0, &place);
  if (locked != 0 || GetLastError() != ERROR_LOCK_VIOLATION) return succeeded(locked);
  errno = EWOULDBLOCK;
  return false;
}

bool resize(const Descriptor& file, std::uint64_t bytes) {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(bytes);
  return succeeded(
      SetFileInformationByHandle(handle_of(file.number()), FileEndOfFileInfo, &end, sizeof end));
}

bool flush_to_disk(int descriptor) { return _commit(descriptor) == 0; }

bool replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  return succeeded(MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING));
}

bool move_to_new_name(const std::filesystem::path& from, const std::filesystem::path& to) {
  return succeeded(MoveFileExW(from.c_str(), to.c_str(), 0));
}

std::int64_t read_at(const Descriptor& file, std::span<char> bytes, std::uint64_t offset) {
  OVERLAPPED place = place_at(offset);
  DWORD moved = 0;
  const auto size = static_cast<DWORD>(std::min(bytes.size(), kMostBytesAtOnce));
  return succeeded(ReadFile(handle_of(file.number()), bytes.data(), size, &moved, &place))
             ? std::int64_t{moved}
             : -1;
}

std::int64_t write_at(const Descriptor& file, std::span<const char> bytes, std::uint64_t offset) {
  OVERLAPPED place = place_at(offset);
  DWORD moved = 0;
  const auto size = static_cast<DWORD>(std::min(bytes.size(), kMostBytesAtOnce));
  return succeeded(WriteFile(handle_of(file.number()), bytes.data(), size, &moved, &place))
             ? std::int64_t{moved}
             : -1;
}

}  // namespace yomikiri::os
