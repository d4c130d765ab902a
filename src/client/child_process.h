#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "client/process.h"

namespace yomikiri {

using Deadline = std::chrono::steady_clock::time_point;
inline constexpr Deadline kNoDeadline = Deadline::max();

inline Deadline deadline_in(std::chrono::milliseconds wait) {
  return std::chrono::steady_clock::now() + wait;
}

// The other program misbehaved. The message reads on from its name: "exited with code 3".
class EngineFault : public std::runtime_error {
 public:
  enum Kind : std::uint8_t { kCrash, kHang, kFlood };

  EngineFault(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}
  Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

struct OutputLimits {
  std::size_t line_bytes = std::size_t{1} << 20;
  std::size_t bytes_between_writes = std::size_t{16} << 20;  // stdout and stderr together
};

// What a program wrote, for a message. It is cut short later than by quote().
std::string quote_line(std::string_view line);

// The file that ChildProcess would run. Throws InputError if there is none.
std::filesystem::path locate_program(const std::string& program,
                                     const std::filesystem::path& folder);

// A program on pipes. It is killed, with whatever it started, when this object goes. Linux also
// kills it when the thread that made it ends, and Windows when the process does, so a killed parent
// leaves nothing running. A wait throws os::Interrupted once that is so, or `is_stopped` says so.
class ChildProcess {
 public:
  // `command` is split by split_command_line(). It runs in `folder`, or here if that is empty. A
  // relative program is looked for in `folder`, on the PATH if it is a bare name, and then here.
  // Throws InputError if it cannot be started.
  explicit ChildProcess(std::string_view command, const std::filesystem::path& folder = {},
                        OutputLimits limits = {}, std::function<bool()> is_stopped = {});
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Throws EngineFault.
  void write(std::string_view text, Deadline deadline);

  // The next line without its ending, or nothing if none is there by the deadline. What has
  // already arrived is returned even after the deadline. Throws EngineFault.
  std::optional<std::string> read_line(Deadline deadline);

  // Closes its input, gives it `grace` to leave, and kills it. Returns how it ended.
  std::string stop(std::chrono::milliseconds grace);

  std::int64_t pid() const { return process_->id(); }

 private:
  bool wait_for_pipes(Deadline deadline, bool writing);
  [[noreturn]] void report_crash();

  OutputLimits limits_;
  std::function<bool()> is_stopped_;
  std::unique_ptr<Process> process_;
  std::string unread_;
  std::size_t unread_start_ = 0;
  std::string error_tail_;
  std::size_t bytes_since_write_ = 0;
  std::optional<std::int64_t> status_;  // Empty until it is stopped
  bool was_killed_ = false;
};

}  // namespace yomikiri
