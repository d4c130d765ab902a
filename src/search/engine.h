#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/stopwatch.h"
#include "search/result.h"
#include "search/settings.h"
#include "search/tuning.h"
#include "shogi/rules/game.h"

namespace yomikiri::search {

// A shogi player, apart from any protocol. One thread drives it; stop() may come from any.
// Engines share nothing, so a process may hold many.
class Engine {
 public:
  Engine();  // Cheap: threads and tables wait for configure() or the first search.
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();  // Stops a running search, whose result is still delivered.

  // Stops any search, then starts threads and allocates the table if their sizes have changed;
  // otherwise it is cheap. Returns a message if it had to settle for less than was asked.
  std::optional<std::string> configure(const Settings& settings);
  const Settings& settings() const;

  // Stops any search and forgets all that earlier ones learned.
  void new_game();

  // Stops any search, starts a new one and returns at once. The clock runs from `started`.
  void start(const Game& game, const Limits& limits, Callbacks callbacks, Stopwatch started = {});

  // The same, but waits for the result.
  Result search(const Game& game, const Limits& limits,
                std::function<void(const Info&)> on_info = {});

  // These two return at once, and do nothing when there is no search.
  void stop();
  void ponderhit(const std::optional<Clock>& clock = std::nullopt);

  // Returns once on_result has returned.
  void wait();

  // The search parameters. Empty unless built with YOMIKIRI_TUNING.
  std::vector<Tunable> tunables() const;
  // Stops any search. False if there is no such parameter or the value is out of its range.
  bool set_tunable(std::string_view name, int value);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace yomikiri::search
