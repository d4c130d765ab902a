// Another USI engine, as a child process. A build without YOMIKIRI_CHILD_PROCESSES lacks it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/search.h"

namespace yomikiri {

// The engine crashed, hung or played an illegal move.
class EngineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct UsiOption {
  std::string name;
  std::string type;  // "check", "spin", "combo", "button", "string" or "filename"
  std::string default_value;
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
  std::vector<std::string> choices;
};

struct UsiEngineOptions {
  std::vector<std::string> arguments{};
  std::filesystem::path folder{};  // Empty: its own, as under a GUI; for a bare name, this one
  double timeout_seconds = 60;     // For starting, for getting ready, and beyond a time limit

  // Asked often, on the caller's thread, while the engine starts or gets ready. True kills it. It
  // must not throw.
  std::function<bool()> is_stopped{};
  std::function<void(std::string_view)> on_warning{};
};

// Whatever talks to the engine may throw EngineError. One that has crashed or hung is killed, and
// every later call throws. It never outlives this object, nor the process.
class UsiEngine {
 public:
  // Throws InputError if there is no such program.
  explicit UsiEngine(const std::filesystem::path& program, UsiEngineOptions options = {});
  UsiEngine(UsiEngine&&) noexcept;
  UsiEngine& operator=(UsiEngine&&) noexcept;
  ~UsiEngine();

  const std::string& name() const;
  const std::vector<UsiOption>& options() const;

  // Throws InputError for a name that the engine does not list, or a value that it rules out.
  void set_option(std::string_view name, std::string_view value);

  // A search does this by itself, the first time and after a change of options. Throws InputError
  // if the engine reports an error.
  void wait_until_ready();
  void new_game();

  // As Player::search(). `milliseconds` is sent as byoyomi, which every engine knows. Scores are in
  // the engine's own centipawns.
  SearchResult search(const Position& position, const SearchLimits& limits,
                      const Player::Callback& on_info = {});

  // For the rest of the protocol.
  void send(std::string_view line);
  std::optional<std::string> read_line(double seconds);

 private:
  class State;

  std::unique_ptr<State> state_;
};

}  // namespace yomikiri
