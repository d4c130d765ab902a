#include <fmt/core.h>
#include <windows.h>

#include <array>
#include <cstdlib>
#include <random>

#include "base/text.h"
#include "client/process.h"

namespace yomikiri {
namespace {

constexpr DWORD kPipeBytes = 1 << 16;

struct CloseWindowsHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWindowsHandle>;

void require(bool success) {
  if (!success) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

Handle owned(HANDLE handle) {
  require(handle != nullptr && handle != INVALID_HANDLE_VALUE);
  return Handle(handle);
}

// Our end of a pipe, with at most one transfer under way. Only named pipes can be waited for.
class PipeEnd {
 public:
  explicit PipeEnd(bool reads) : event_(owned(CreateEventW(nullptr, TRUE, TRUE, nullptr))) {
    const std::string name =
        fmt::format(R"(\\.\pipe\yomikiri-{}-{})", GetCurrentProcessId(), std::random_device{}());
    const DWORD mode = (reads ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) | FILE_FLAG_OVERLAPPED |
                       FILE_FLAG_FIRST_PIPE_INSTANCE;
    pipe_ = owned(CreateNamedPipeA(name.c_str(), mode, PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes,
                                   kPipeBytes, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    const DWORD access =
        reads ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
    theirs = owned(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    transfer_.hEvent = event_.get();
  }
  ~PipeEnd() { close(); }

  bool is_open() const { return pipe_ != nullptr; }
  bool is_ready() const { return is_open() && WaitForSingleObject(event(), 0) == WAIT_OBJECT_0; }
  HANDLE event() const { return event_.get(); }

  void close() {
    if (DWORD moved = 0; is_open() && CancelIoEx(pipe_.get(), &transfer_) != 0) {
      GetOverlappedResult(pipe_.get(), &transfer_, &moved, TRUE);
    }
    pipe_.reset();
  }

  void start_reading() {
    close_unless(ReadFile(pipe_.get(), block_.data(), kPipeBytes, nullptr, &transfer_));
  }

  void take_in(std::string& text) {
    if (!is_ready()) return;
    DWORD length = 0;
    if (GetOverlappedResult(pipe_.get(), &transfer_, &length, FALSE) == 0) return close();
    text.append(block_.data(), length);
    start_reading();
  }

  // What is written to a dead child is dropped: its output will show that it has gone.
  std::size_t write_some(std::string_view text) {
    if (!is_ready()) return is_open() ? 0 : text.size();
    const auto length = static_cast<DWORD>(text.copy(block_.data(), kPipeBytes));
    close_unless(WriteFile(pipe_.get(), block_.data(), length, nullptr, &transfer_));
    return length;
  }

  Handle theirs;

 private:
  void close_unless(BOOL done) {
    if (done == 0 && GetLastError() != ERROR_IO_PENDING) close();
  }

  Handle event_;
  Handle pipe_;
  OVERLAPPED transfer_{};
  std::array<char, kPipeBytes> block_{};
};

// As the C runtime splits it again: backslashes are doubled only before a quote.
std::wstring windows_command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char c : word) {
      if (c == '"') line.append(backslashes + 1, '\\');
      backslashes = c == '\\' ? backslashes + 1 : 0;
      line += c;
    }
    line.append(backslashes, '\\').append("\"");
  }
  return std::filesystem::path(line).native();
}

class WindowsProcess final : public Process {
 public:
  WindowsProcess(const std::vector<std::string>& words, const std::filesystem::path& folder) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    require(SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                    sizeof limits) != 0);
    const PROCESS_INFORMATION child = create_suspended(words, folder);
    process_.reset(child.hProcess);
    id_ = child.dwProcessId;
    AssignProcessToJobObject(job_.get(), child.hProcess);
    ResumeThread(Handle(child.hThread).get());
    for (PipeEnd* end : {&input_, &output_, &errors_}) end->theirs.reset();
    output_.start_reading();
    errors_.start_reading();
  }

  std::int64_t id() const override { return id_; }
  std::size_t write_some(std::string_view text) override { return input_.write_some(text); }
  void close_input() override { input_.close(); }

  bool wait(std::chrono::milliseconds time, bool writing, std::string& output,
            std::string& errors) override {
    std::vector<HANDLE> events;
    for (const PipeEnd* end : {&output_, &errors_, &input_}) {
      if (end->is_open() && (writing || end != &input_)) events.push_back(end->event());
    }
    const auto count = static_cast<DWORD>(events.size());
    if (WaitForMultipleObjects(count, events.data(), FALSE, static_cast<DWORD>(time.count())) >=
        count) {
      return false;
    }
    output_.take_in(output);
    errors_.take_in(errors);
    return true;
  }
  bool output_has_ended() const override { return !output_.is_open(); }

  bool has_exited() const override {
    return WaitForSingleObject(process_.get(), 0) != WAIT_TIMEOUT;
  }

  std::int64_t kill() noexcept override {
    TerminateJobObject(job_.get(), 1);
    TerminateProcess(process_.get(), 1);
    WaitForSingleObject(process_.get(), INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(process_.get(), &code);
    return code;
  }

 private:
  // It inherits its three pipes, and not those that other threads are opening.
  PROCESS_INFORMATION create_suspended(const std::vector<std::string>& words,
                                       const std::filesystem::path& folder) {
    HANDLE pipes[] = {input_.theirs.get(), output_.theirs.get(), errors_.theirs.get()};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXW start{};
    start.StartupInfo.cb = sizeof start;
    start.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
    start.StartupInfo.hStdInput = pipes[0];
    start.StartupInfo.hStdOutput = pipes[1];
    start.StartupInfo.hStdError = pipes[2];
    start.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
    require(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size) != 0);
    const std::shared_ptr<_PROC_THREAD_ATTRIBUTE_LIST> list(start.lpAttributeList,
                                                            DeleteProcThreadAttributeList);
    require(UpdateProcThreadAttribute(list.get(), 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, pipes,
                                      sizeof pipes, nullptr, nullptr) != 0);
    PROCESS_INFORMATION child{};
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    require(CreateProcessW(std::filesystem::path(words[0]).c_str(),
                           windows_command_line(words).data(), nullptr, nullptr, TRUE, flags,
                           nullptr, folder.empty() ? nullptr : folder.c_str(), &start.StartupInfo,
                           &child) != 0);
    return child;
  }

  Handle job_ = owned(CreateJobObjectW(nullptr, nullptr));
  Handle process_;
  DWORD id_ = 0;
  PipeEnd input_{false};
  PipeEnd output_{true};
  PipeEnd errors_{true};
};

}  // namespace

std::string describe_exit(std::int64_t status) {
  return status < 256 ? fmt::format("exited with code {}", status)
                      : fmt::format("died with status {:#x}", status);
}

std::unique_ptr<Process> start_process(std::vector<std::string> words,
                                       const std::filesystem::path& folder) {
  return std::make_unique<WindowsProcess>(words, folder);
}

std::vector<std::filesystem::path> program_candidates(const std::string& program,
                                                      const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> places;
  if (!folder.empty()) places.push_back(folder);
  const wchar_t* wide_path = _wgetenv(L"PATH");
  if (program.find_first_of("/\\:") == std::string::npos && wide_path != nullptr) {
    const std::string search_path = std::filesystem::path(wide_path).string();
    for (const std::string_view place : split(search_path, ';')) places.emplace_back(place);
  }
  places.emplace_back();
  std::vector<std::filesystem::path> files;
  for (const auto& place : places)
    files.insert(files.end(), {place / program, place / (program + ".exe")});
  return files;
}

}  // namespace yomikiri
