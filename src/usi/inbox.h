#pragma once

#include <array>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>

namespace yomikiri::usi {

// The commands that wait their turn. Whoever is busy with an earlier one can see from here that
// the GUI has asked for the work to end.
class Inbox {
 public:
  enum Kind : std::uint8_t { kOrdinary, kStop, kQuit };

  void post(std::string line, Kind kind) {
    change([&] {
      lines_.push_back({std::move(line), kind});
      ++waiting_[kind];
    });
  }

  void close() {
    change([&] { closed_ = true; });
  }

  // Waits for a line. Empty once the inbox is closed and every line has been taken.
  std::optional<std::string> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return closed_ || !lines_.empty(); });
    if (lines_.empty()) return std::nullopt;
    Letter letter = std::move(lines_.front());
    lines_.pop_front();
    --waiting_[letter.kind];
    return std::move(letter.line);
  }

  void set_searching(bool searching) {
    change([&] { searching_ = searching; });
  }

  bool is_searching() const {
    const std::lock_guard lock(mutex_);
    return searching_;
  }

  bool holds_stop() const {
    const std::lock_guard lock(mutex_);
    return waiting_[kStop] > 0;
  }

  bool holds_stop_or_quit() const {
    const std::lock_guard lock(mutex_);
    return waiting_[kStop] + waiting_[kQuit] > 0;
  }

  bool is_closed() const {
    const std::lock_guard lock(mutex_);
    return closed_;
  }

  void wait_for_result_or_interruption() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !searching_ || waiting_[kStop] + waiting_[kQuit] > 0; });
  }

 private:
  struct Letter {
    std::string line;
    Kind kind;
  };

  template <typename Change>
  void change(Change apply) {
    {
      const std::lock_guard lock(mutex_);
      apply();
    }
    changed_.notify_all();
  }

  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Letter> lines_;
  std::array<std::size_t, 3> waiting_{};  // By Kind
  bool searching_ = false;
  bool closed_ = false;
};

}  // namespace yomikiri::usi
