#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>

#include "base/os/descriptor.h"
#include "base/text.h"
#include "client/process.h"

#if defined(__linux__)
#include <sys/prctl.h>
#endif

namespace yomikiri {
namespace {

[[noreturn]] void fail_with(int error) { throw std::system_error(error, std::generic_category()); }

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// Both ends lie above the standard descriptors, even if this process has closed some of those.
Pipe open_pipe() {
  int ends[2];
  if (pipe(ends) != 0) fail_with(errno);
  Pipe opened{Descriptor(ends[0]), Descriptor(ends[1])};
  for (Descriptor* end : {&opened.reader, &opened.writer}) {
    *end = Descriptor(fcntl(end->number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    if (!end->is_open()) fail_with(errno);
  }
  return opened;
}

// Runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] void become_program(char* const* arguments, const char* folder, pid_t parent,
                                 const int (&standard)[3], int failure_pipe) {
  setpgid(0, 0);
  for (int number = 0; number < 3; ++number) dup2(standard[number], number);
#if defined(__linux__)
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
#if defined(CLOSE_RANGE_CLOEXEC)
  close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
  if (getppid() != parent) _exit(127);
  if (*folder == '\0' || chdir(folder) == 0) execv(arguments[0], arguments);
  const int error = errno;
  _exit(write(failure_pipe, &error, sizeof error) < 0 ? 126 : 127);
}

void take_in(Descriptor& from, std::string& text) {
  char block[1 << 16];
  const ssize_t length = read(from.number(), block, sizeof block);
  if (length > 0) {
    text.append(block, length);
  } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
    from.close();
  }
}

class PosixProcess final : public Process {
 public:
  PosixProcess(std::vector<std::string>& words, const std::filesystem::path& folder) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();
    Pipe output = open_pipe();
    Pipe errors = open_pipe();
    Pipe failure = open_pipe();
    const pid_t parent = getpid();
    pid_ = fork();
    if (pid_ < 0) fail_with(errno);
    if (pid_ == 0) {
      become_program(arguments.data(), folder.c_str(), parent,
                     {input_.reader.number(), output.writer.number(), errors.writer.number()},
                     failure.writer.number());
    }
    failure.writer.close();
    int error = 0;
    while (read(failure.reader.number(), &error, sizeof error) < 0 && errno == EINTR) continue;
    if (error != 0) {
      PosixProcess::kill();
      fail_with(error);
    }
    output_ = std::move(output.reader);
    errors_ = std::move(errors.reader);
    for (const Descriptor* end : {&input_.writer, &output_, &errors_}) {
      fcntl(end->number(), F_SETFL, O_NONBLOCK);
    }
  }

  std::int64_t id() const override { return pid_; }

  std::size_t write_some(std::string_view text) override {
    return std::max<ssize_t>(write(input_.writer.number(), text.data(), text.size()), 0);
  }
  void close_input() override { input_.writer.close(); }

  bool wait(std::chrono::milliseconds time, bool writing, std::string& output,
            std::string& errors) override {
    pollfd pipes[] = {{output_.number(), POLLIN, 0},
                      {errors_.number(), POLLIN, 0},
                      {writing ? input_.writer.number() : -1, POLLOUT, 0}};
    if (poll(pipes, std::size(pipes), static_cast<int>(time.count())) <= 0) return false;
    if (pipes[0].revents != 0) take_in(output_, output);
    if (pipes[1].revents != 0) take_in(errors_, errors);
    return true;
  }
  bool output_has_ended() const override { return !output_.is_open(); }

  // Leaves the child unreaped, so that its id cannot pass to another process.
  bool has_exited() const override {
    siginfo_t info{};
    return waitid(P_PID, pid_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  std::int64_t kill() noexcept override {
    ::kill(-pid_, SIGKILL);
    ::kill(pid_, SIGKILL);  // In case it has left its group.
    int status = 0;
    while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
    return status;
  }

 private:
  pid_t pid_ = -1;
  // With its reader held open, writing to a dead child raises no SIGPIPE.
  Pipe input_ = open_pipe();
  Descriptor output_;
  Descriptor errors_;
};

}  // namespace

std::string describe_exit(std::int64_t status) {
  const auto bits = static_cast<int>(status);
  return WIFSIGNALED(bits) ? fmt::format("died of signal {}", WTERMSIG(bits))
                           : fmt::format("exited with code {}", WEXITSTATUS(bits));
}

std::unique_ptr<Process> start_process(std::vector<std::string> words,
                                       const std::filesystem::path& folder) {
  // A fork on another thread would inherit pipes that are not yet marked to close.
  static std::mutex starting;
  const std::lock_guard lock(starting);
  return std::make_unique<PosixProcess>(words, folder);
}

std::vector<std::filesystem::path> program_candidates(const std::string& program,
                                                      const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  if (!folder.empty()) files.push_back(folder / program);
  const char* search_path = std::getenv("PATH");
  if (program.find('/') == std::string::npos && search_path != nullptr) {
    for (const std::filesystem::path place : split(search_path, ':')) {
      if (access((place / program).c_str(), X_OK) == 0) files.push_back(place / program);
    }
  }
  files.emplace_back(program);
  return files;
}

}  // namespace yomikiri
