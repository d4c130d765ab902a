#include "client/child_process.h"

#include <fmt/core.h>

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include "base/encoding.h"
#include "base/os/signals.h"
#include "base/text.h"
#include "client/command_line.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

namespace fs = std::filesystem;
using std::chrono::milliseconds;
using std::chrono::steady_clock;

[[noreturn]] void fail_to_start(std::string_view program, std::error_code error) {
  throw InputError(fmt::format("cannot start {}: {}", quote(program), error.message()));
}

milliseconds time_until(Deadline deadline) {
  constexpr milliseconds kLongest(200);  // Ctrl-C wakes only one thread.
  return std::clamp(std::chrono::ceil<milliseconds>(deadline - steady_clock::now()), {}, kLongest);
}

}  // namespace

std::string quote_line(std::string_view line) {
  constexpr std::size_t kMostBytes = 400;
  return fmt::format("'{}{}'", printable(to_utf8(line.substr(0, kMostBytes))),
                     line.size() > kMostBytes ? "..." : "");
}

fs::path locate_program(const std::string& program, const fs::path& folder) {
  for (const fs::path& file : program_candidates(program, folder)) {
    if (std::error_code ignored; fs::is_regular_file(file, ignored)) return fs::absolute(file);
  }
  fail_to_start(program, std::make_error_code(std::errc::no_such_file_or_directory));
}

ChildProcess::ChildProcess(std::string_view command, const fs::path& folder, OutputLimits limits,
                           std::function<bool()> is_stopped)
    : limits_(limits), is_stopped_(std::move(is_stopped)) {
  std::vector<std::string> words = split_command_line(command);
  if (words.empty()) throw InputError("the engine's command is empty");
  if (std::error_code ignored; !folder.empty() && !fs::is_directory(folder, ignored)) {
    throw InputError(fmt::format("there is no folder {}", quote(folder.string())));
  }
  const std::string program = words[0];
  words[0] = locate_program(program, folder).string();
  try {
    process_ = start_process(std::move(words), folder);
  } catch (const std::system_error& error) {
    fail_to_start(program, error.code());
  }
}

ChildProcess::~ChildProcess() {
  if (!status_) process_->kill();
}

void ChildProcess::write(std::string_view text, Deadline deadline) {
  bytes_since_write_ = unread_.size() - unread_start_;
  while (!text.empty()) {
    if (status_ || process_->output_has_ended()) report_crash();
    const std::size_t written = process_->write_some(text);
    text.remove_prefix(written);
    if (written == 0 && !wait_for_pipes(deadline, true)) {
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
    if (process_->output_has_ended()) {
      if (unread_.empty()) report_crash();
      unread_ += '\n';
    } else if (!wait_for_pipes(deadline, false)) {
      return std::nullopt;
    }
  }
}

// Output is taken in even while writing, or both sides could wait on a full pipe for ever.
bool ChildProcess::wait_for_pipes(Deadline deadline, bool writing) {
  if (os::is_interrupted() || (is_stopped_ && is_stopped_())) throw os::Interrupted();
  const std::size_t held = unread_.size() + error_tail_.size();
  if (!process_->wait(time_until(deadline), writing, unread_, error_tail_)) {
    return steady_clock::now() < deadline;
  }
  bytes_since_write_ += unread_.size() + error_tail_.size() - held;
  constexpr std::size_t kErrorTailBytes = 4096;
  error_tail_.erase(0, error_tail_.size() - std::min(error_tail_.size(), kErrorTailBytes));
  if (bytes_since_write_ > limits_.bytes_between_writes) {
    throw EngineFault(EngineFault::kFlood, fmt::format("wrote more than {} bytes after one command",
                                                       limits_.bytes_between_writes));
  }
  return true;
}

void ChildProcess::report_crash() {
  if (os::is_interrupted()) throw os::Interrupted();  // A scheduler signals the engines too.
  std::string message = stop(milliseconds(500));
  process_->wait(milliseconds(0), false, unread_, error_tail_);
  const std::vector<std::string_view> complaints = split_lines(trim(error_tail_));
  if (!complaints.empty()) message += " after writing " + quote_line(complaints.back());
  throw EngineFault(EngineFault::kCrash, message);
}

std::string ChildProcess::stop(milliseconds grace) {
  if (!status_) {
    process_->close_input();
    const Deadline deadline = deadline_in(grace);
    while (!process_->has_exited() && steady_clock::now() < deadline) {
      std::this_thread::sleep_for(milliseconds(2));
    }
    was_killed_ = !process_->has_exited();
    status_ = process_->kill();
  }
  return was_killed_ ? "had to be killed" : describe_exit(*status_);
}

}  // namespace yomikiri
