#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/child_process.h"
#include "client/declared_option.h"
#include "client/usi_replies.h"

namespace yomikiri {

struct SearchReply {
  std::string best_move;  // As written: "7g7f", "resign", "win", or nonsense
  SearchReport report;
  std::map<int, ReportedChoice> choices;  // By "multipv" number
  std::chrono::microseconds elapsed{};    // From sending "go" to reading "bestmove"
};

// Drives another USI engine. Whatever talks to it throws EngineFault if it misbehaves.
class UsiClient {
 public:
  // Starts the engine as ChildProcess does, and waits for "usiok". `patience` is how long it may
  // take over that, over "readyok", and over reading a line.
  explicit UsiClient(std::string_view command, const std::filesystem::path& folder = {},
                     std::chrono::milliseconds patience = std::chrono::seconds(60),
                     std::function<bool()> is_stopped = {});
  UsiClient(const UsiClient&) = delete;
  UsiClient& operator=(const UsiClient&) = delete;
  ~UsiClient();

  // From "id name", as UTF-8; may be empty.
  const std::string& name() const { return name_; }
  const std::vector<DeclaredOption>& options() const { return options_; }
  const DeclaredOption* find_option(std::string_view name) const;

  // Throws InputError for a name that the engine did not list, or a value that its listing rules
  // out. USI_Hash and USI_Ponder need no listing.
  void set_option(std::string_view name, std::string_view value);

  // Sends "isready", and returns the engine's warnings up to "readyok", in quotes. Throws
  // InputError if it reports an error.
  std::vector<std::string> wait_until_ready();

  void send(std::string_view line);

  // Nothing if no line is there by the deadline.
  std::optional<std::string> read_line(Deadline deadline) { return process_.read_line(deadline); }

  // Sends a "position ..." line and a "go ..." line. Nothing if `wait` passes with no "bestmove".
  // To resign after reporting an error is a fault.
  std::optional<SearchReply> go(std::string_view position, std::string_view go_command,
                                std::chrono::milliseconds wait);

  // Ends the engine at once, without the "quit" and the moment's grace that it otherwise gets.
  void kill() { process_.stop(std::chrono::milliseconds(0)); }

 private:
  // Returns the lines before the answer.
  std::vector<std::string> ask(std::string_view question, std::string_view answer);

  ChildProcess process_;
  std::chrono::milliseconds patience_;
  std::string name_;
  std::vector<DeclaredOption> options_;
};

}  // namespace yomikiri
