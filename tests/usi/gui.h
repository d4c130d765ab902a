// The GUI's end of a session.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "base/text.h"
#include "usi/session.h"

namespace yomikiri::test {

class Gui {
 public:
  explicit Gui(const std::filesystem::path& home = {}) {
    session_.emplace([this](std::string_view text) { hear(text); }, home);
    send("setoption name USI_Hash value 1");
  }

  void send(std::string_view lines) {
    for (const std::string_view line : split(lines, '\n')) session_->receive(std::string(line));
  }

  // Sends `lines`, then takes all output up to the end of a line that starts with `awaited`.
  std::string ask(std::string_view lines, std::string_view awaited = "bestmove") {
    send(lines);
    std::unique_lock lock(mutex_);
    const std::string start = "\n" + std::string(awaited);
    const auto place = [&] { return ("\n" + heard_).find(start); };
    if (!changed_.wait_for(lock, std::chrono::seconds(60),
                           [&] { return place() != heard_.npos; })) {
      throw std::runtime_error("no " + std::string(awaited) + " after: " + heard_);
    }
    std::string text = heard_.substr(0, heard_.find('\n', place()) + 1);
    heard_.erase(0, text.size());
    return text;
  }

  // Sends `lines` and returns the output once they have all been carried out.
  std::string settle(const std::string& lines) {
    const std::string mark = "info string error: unknown command 'mark'\n";
    const std::string text = ask(lines + "\nmark", mark.substr(0, mark.size() - 1));
    return text.substr(0, text.size() - mark.size());
  }

  // What comes in a pause long enough for a search that is wrongly about to answer.
  std::string listen() {
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    return settle("");
  }

  // Ends the input and returns the rest of the output.
  std::string hang_up() {
    session_.reset();
    return heard_;
  }

 private:
  void hear(std::string_view text) {
    const std::lock_guard lock(mutex_);
    heard_ += text;
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string heard_;
  std::optional<usi::Session> session_;
};

inline int count_lines(std::string_view text, std::string_view start) {
  return static_cast<int>(std::ranges::count_if(
      split_lines(text), [&](std::string_view line) { return line.starts_with(start); }));
}

// The word after the last `name`, or nothing.
inline std::string last_field(std::string_view text, std::string_view name) {
  const std::vector<std::string_view> words = split_words(text);
  const auto found = std::find(words.rbegin(), words.rend(), name);
  return found == words.rend() || found == words.rbegin() ? "" : std::string(found[-1]);
}

inline std::string best_move(std::string_view text) { return last_field(text, "bestmove"); }

}  // namespace yomikiri::test
