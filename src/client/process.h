// Another program on three pipes, as the operating system offers it. See ChildProcess.
//
// Boost.Process 1.74 was measured in its place. Its round trip is as quick (7.1 against 6.8
// microseconds), but it loses the clean-up: its child outlived a killed parent, a write to a dead
// child killed the parent by SIGPIPE, and a child never saw its input close. Mending those takes
// the same system calls as are here.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace yomikiri {

// Only wait() and kill() block.
class Process {
 public:
  virtual ~Process() = default;

  virtual std::int64_t id() const = 0;

  // Returns how many bytes it took.
  virtual std::size_t write_some(std::string_view text) = 0;
  virtual void close_input() = 0;

  // Waits for output, or if `writing` for room, and appends what came. False if the time ran out.
  virtual bool wait(std::chrono::milliseconds time, bool writing, std::string& output,
                    std::string& errors) = 0;
  virtual bool output_has_ended() const = 0;

  virtual bool has_exited() const = 0;

  // With whatever it started. Call it once. Returns the system's exit status.
  virtual std::int64_t kill() noexcept = 0;
};

// "exited with code 3"
std::string describe_exit(std::int64_t status);

// The first word is the program's path. Throws std::system_error.
std::unique_ptr<Process> start_process(std::vector<std::string> words,
                                       const std::filesystem::path& folder);

// The files that a program's name may mean, in order; `folder` is as for ChildProcess.
std::vector<std::filesystem::path> program_candidates(const std::string& program,
                                                      const std::filesystem::path& folder);

}  // namespace yomikiri
