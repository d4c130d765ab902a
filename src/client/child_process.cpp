#include "client/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <vector>

#include "base/error.h"
#include "base/text.h"
#include "client/command_line.h"

namespace yomikiri {
namespace {

namespace fs = std::filesystem;
using std::chrono::milliseconds;
using std::chrono::steady_clock;

[[noreturn]] void fail_to_start(std::string_view program, int error) {
  throw InputError(
      fmt::format("cannot start {}: {}", quote(program), std::generic_category().message(error)));
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

// Both ends lie above the standard descriptors, even if this process has closed some of those.
Pipe open_pipe(std::string_view program) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) fail_to_start(program, errno);
  Pipe pipe{Descriptor(ends[0]), Descriptor(ends[1])};
  for (Descriptor* end : {&pipe.reader, &pipe.writer}) {
    if (end->number() > STDERR_FILENO) continue;
    *end = Descriptor(fcntl(end->number(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
    if (!end->is_open()) fail_to_start(program, errno);
  }
  return pipe;
}

// Runs between fork and exec, where only async-signal-safe calls are allowed.
[[noreturn]] void become_program(char* const* arguments, const char* folder, pid_t parent,
                                 const int (&standard)[3], int failure_pipe) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(127);
  for (int number = 0; number < 3; ++number) dup2(standard[number], number);
  close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
  if (*folder == '\0' || chdir(folder) == 0) execv(arguments[0], arguments);
  const int error = errno;
  _exit(::write(failure_pipe, &error, sizeof error) < 0 ? 126 : 127);
}

int poll_timeout(Deadline deadline) {
  if (deadline == kNoDeadline) return -1;
  const auto left = std::chrono::ceil<milliseconds>(deadline - steady_clock::now()).count();
  return static_cast<int>(std::clamp<std::int64_t>(left, 0, 3'600'000));
}

// Leaves the child unreaped, so that its id cannot pass to another process.
bool has_exited(pid_t pid) {
  siginfo_t info{};
  return waitid(P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

fs::path locate_program(const std::string& program, const fs::path& folder) {
  std::vector<fs::path> places;
  const char* search_path = std::getenv("PATH");
  if (program.find('/') == std::string::npos && search_path != nullptr) {
    for (const std::string_view place : split(search_path, ':')) places.emplace_back(place);
  }
  places.push_back(folder);
  places.emplace_back();
  for (const fs::path& place : places) {
    std::error_code ignored;
    if (fs::is_regular_file(place / program, ignored)) return fs::absolute(place / program);
  }
  fail_to_start(program, ENOENT);
}

ChildProcess::ChildProcess(std::string_view command, const fs::path& folder, OutputLimits limits)
    : limits_(limits) {
  std::vector<std::string> words = split_command_line(command);
  if (words.empty()) throw InputError("the engine's command is empty");
  if (std::error_code ignored; !folder.empty() && !fs::is_directory(folder, ignored)) {
    throw InputError(fmt::format("there is no folder {}", quote(folder.string())));
  }
  const std::string program = words[0];
  words[0] = locate_program(program, folder).string();
  std::vector<char*> arguments(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) arguments[i] = words[i].data();

  Pipe input = open_pipe(program);
  Pipe output = open_pipe(program);
  Pipe errors = open_pipe(program);
  Pipe failure = open_pipe(program);
  const pid_t parent = getpid();
  pid_ = fork();
  if (pid_ < 0) fail_to_start(program, errno);
  if (pid_ == 0) {
    become_program(arguments.data(), folder.c_str(), parent,
                   {input.reader.number(), output.writer.number(), errors.writer.number()},
                   failure.writer.number());
  }
  failure.writer.close();
  int error = 0;
  while (read(failure.reader.number(), &error, sizeof error) < 0 && errno == EINTR) continue;
  if (error != 0) {
    stop(milliseconds(0));
    fail_to_start(program, error);
  }
  input_ = std::move(input.writer);
  input_reader_ = std::move(input.reader);
  output_ = std::move(output.reader);
  errors_ = std::move(errors.reader);
  for (const Descriptor* end : {&input_, &output_, &errors_}) {
    fcntl(end->number(), F_SETFL, O_NONBLOCK);
  }
}

void ChildProcess::write(std::string_view text, Deadline deadline) {
  bytes_since_write_ = unread_.size() - unread_start_;
  while (!text.empty()) {
    if (!input_.is_open() || !output_.is_open()) report_crash();
    const ssize_t written = ::write(input_.number(), text.data(), text.size());
    if (written > 0) {
      text.remove_prefix(written);
    } else if (!wait_for_pipes(deadline, true)) {
      throw EngineFault(EngineFault::kHang, "stopped reading its input");
    }
  }
}

std::optional<std::string> ChildProcess::read_line(Deadline deadline) {
  while (true) {
    const std::size_t end = std::min(unread_.find('\n', unread_start_), unread_.size());
    if (end - unread_start_ > limits_.line_bytes) {
      throw EngineFault(EngineFault::kFlood,
                        fmt::format("wrote a line of more than {} bytes", limits_.line_bytes));
    }
    if (end < unread_.size()) {
      std::string line = unread_.substr(unread_start_, end - unread_start_);
      unread_start_ = end + 1;
      if (line.ends_with('\r')) line.pop_back();
      return line;
    }
    unread_.erase(0, std::exchange(unread_start_, 0));
    if (!output_.is_open()) {
      if (unread_.empty()) report_crash();
      unread_ += '\n';
    } else if (!wait_for_pipes(deadline, false)) {
      return std::nullopt;
    }
  }
}

// Output is taken in even while writing, or both sides could wait on a full pipe for ever.
bool ChildProcess::wait_for_pipes(Deadline deadline, bool writing) {
  pollfd pipes[] = {{output_.number(), POLLIN, 0},
                    {errors_.number(), POLLIN, 0},
                    {writing ? input_.number() : -1, POLLOUT, 0}};
  if (poll(pipes, std::size(pipes), poll_timeout(deadline)) <= 0) {
    return steady_clock::now() < deadline;
  }
  if (pipes[0].revents != 0) take_in(output_, unread_);
  if (pipes[1].revents != 0) take_in(errors_, error_tail_);
  constexpr std::size_t kErrorTailBytes = 4096;
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kErrorTailBytes));
  if (bytes_since_write_ > limits_.bytes_between_writes) {
    throw EngineFault(EngineFault::kFlood, fmt::format("wrote more than {} bytes after one command",
                                                       limits_.bytes_between_writes));
  }
  return true;
}

void ChildProcess::take_in(Descriptor& pipe, std::string& text) {
  char block[1 << 16];
  const ssize_t length = read(pipe.number(), block, sizeof block);
  if (length > 0) {
    text.append(block, length);
    bytes_since_write_ += length;
  } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
    pipe.close();
  }
}

void ChildProcess::report_crash() {
  std::string message = stop(milliseconds(500));
  if (errors_.is_open()) take_in(errors_, error_tail_);
  const std::vector<std::string_view> complaints = split_lines(trim(error_tail_));
  if (!complaints.empty()) message += " after writing " + quote(complaints.back());
  throw EngineFault(EngineFault::kCrash, message);
}

std::string ChildProcess::stop(milliseconds grace) {
  if (pid_ < 0) return ending_;
  input_.close();
  const Deadline deadline = deadline_in(grace);
  while (!has_exited(pid_) && steady_clock::now() < deadline) {
    std::this_thread::sleep_for(milliseconds(2));
  }
  const bool left_by_itself = has_exited(pid_);
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // In case it has left its group.
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0 && errno == EINTR) continue;
  pid_ = -1;
  if (!left_by_itself) {
    ending_ = "had to be killed";
  } else if (WIFSIGNALED(status)) {
    ending_ = fmt::format("died of signal {}", WTERMSIG(status));
  } else {
    ending_ = fmt::format("exited with code {}", WEXITSTATUS(status));
  }
  return ending_;
}

}  // namespace yomikiri
