#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/stopwatch.h"
#include "search/result.h"
#include "search/settings.h"
#include "shogi/rules/game.h"

namespace yomikiri::search {

// Searches on the caller's thread, with helper threads if the settings ask for more than one. Only
// stop() and ponderhit() may be called while it does.
class Engine {
 public:
  Engine();  // Cheap: threads and tables wait for configure() or the first search.
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine();

  // Starts threads and allocates the table if their sizes have changed; otherwise it is cheap.
  // Returns a message if it had to settle for less. If it throws std::bad_alloc, nothing counts as
  // applied, and the next call or search tries all of it again.
  std::optional<std::string> configure(const Settings& settings);
  const Settings& settings() const;

  // Forgets all that earlier searches learned.
  void new_game();

  // A search is begin(), then run(), which another thread may call. stop() and ponderhit() count
  // from begin() on, and the clock from `started`. `game` must not change until run() returns.
  void begin(const Game& game, const Limits& limits, Stopwatch started = {});
  Result run(const InfoCallback& on_info = {});

  // These two return at once, and do nothing when there is no search.
  void stop();
  void ponderhit(const std::optional<Clock>& clock = std::nullopt);

  // See tuning.h. False if there is no such parameter or the value is out of its range.
  bool set_tunable(std::string_view name, int value);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

// Whether the scores that a table holds under one of these are still true under the other.
bool scores_agree(const Settings& first, const Settings& second);

}  // namespace yomikiri::search
