// How long an engine may think, and the clock that enforces it.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "shogi/types.h"

namespace yomikiri::match {

using Milliseconds = std::chrono::milliseconds;
using Microseconds = std::chrono::microseconds;

// Zero means not limited in that way.
struct Limit {
  Milliseconds time{};  // For the whole game
  Milliseconds increment{};
  Milliseconds byoyomi{};
  Milliseconds movetime{};
  std::int64_t nodes = 0;
  std::int64_t depth = 0;
  std::optional<Milliseconds> margin;  // The overrun that is forgiven

  bool has_clock() const { return time.count() > 0 || byoyomi.count() > 0; }
  bool is_timed() const { return has_clock() || movetime.count() > 0; }

  // An engine keeps back time from a clock, but is right to use all of a movetime.
  Milliseconds forgiven() const { return margin.value_or(Milliseconds(has_clock() ? 0 : 100)); }
};

// "100ms", "1.5s" or "10m". Throws InputError, also for a number without a unit.
Milliseconds parse_duration(std::string_view text);

// Throws InputError if there is no limit, or if two cannot go together.
void check_limit(const Limit& limit);

// "time=1s inc=10ms margin=0s"
std::string to_string(const Limit& limit);

// One player's time in one game. An increment is added after the move.
class GameClock {
 public:
  explicit GameClock(const Limit& limit) : limit_(limit), left_(limit.time), granted_(limit.time) {}

  // What the next move may take, without the margin. Nothing if the player is not timed.
  std::optional<Microseconds> allowance() const;

  bool is_overrun_by(Microseconds elapsed) const;
  void charge(Microseconds elapsed);

  // All the time that the player has been given so far.
  Microseconds granted() const { return granted_; }

  // The "go" line for this player, who plays `color`.
  std::string go_command(Color color, const GameClock& opponent) const;

 private:
  Limit limit_;
  Microseconds left_;
  Microseconds granted_;
};

}  // namespace yomikiri::match
