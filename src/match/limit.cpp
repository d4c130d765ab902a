#include "match/limit.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "yomikiri/error.h"

namespace yomikiri::match {
namespace {

std::string duration_text(Milliseconds duration) {
  return duration.count() % 1000 == 0 ? fmt::format("{}s", duration.count() / 1000)
                                      : fmt::format("{}ms", duration.count());
}

}  // namespace

Milliseconds parse_duration(std::string_view text) {
  constexpr double kWeek = 7 * 24 * 3600e3;
  constexpr std::pair<std::string_view, double> kUnits[] = {{"ms", 1}, {"s", 1e3}, {"m", 60e3}};
  for (const auto& [unit, scale] : kUnits) {
    if (!text.ends_with(unit)) continue;
    const double amount =
        parse_number<double>(text.substr(0, text.size() - unit.size())).value_or(-1) * scale;
    if (amount == 0 || (amount >= 1 && amount <= kWeek)) return Milliseconds(std::llround(amount));
  }
  throw InputError(fmt::format(
      "expected a time with its unit, such as 100ms, 1.5s or 10m, from 1 ms to a week, not {}",
      quote(text)));
}

void check_limit(const Limit& limit) {
  if (limit.increment.count() > 0 && limit.time.count() == 0) {
    throw InputError("inc= needs time=, as the increment comes after the move");
  }
  if (limit.increment.count() > 0 && limit.byoyomi.count() > 0) {
    throw InputError("give either inc= or byoyomi=, not both");
  }
  if (limit.movetime.count() > 0 && limit.has_clock()) {
    throw InputError("movetime= cannot go with time= or byoyomi=");
  }
  if (!limit.is_timed() && limit.nodes == 0 && limit.depth == 0) {
    throw InputError("there is no limit; give time=, byoyomi=, movetime=, nodes= or depth=");
  }
}

std::string to_string(const Limit& limit) {
  std::string text;
  for (const auto& [key, duration] : {std::pair{"time", limit.time},
                                      {"inc", limit.increment},
                                      {"byoyomi", limit.byoyomi},
                                      {"movetime", limit.movetime}}) {
    if (duration.count() > 0) text += fmt::format(" {}={}", key, duration_text(duration));
  }
  if (limit.nodes > 0) text += fmt::format(" nodes={}", limit.nodes);
  if (limit.depth > 0) text += fmt::format(" depth={}", limit.depth);
  if (limit.is_timed()) text += " margin=" + duration_text(limit.forgiven());
  return std::string(trim(text));
}

std::optional<Microseconds> GameClock::allowance() const {
  if (!limit_.is_timed()) return std::nullopt;
  return left_ + limit_.byoyomi + limit_.movetime;
}

bool GameClock::is_overrun_by(Microseconds elapsed) const {
  const std::optional<Microseconds> allowed = allowance();
  return allowed && elapsed > *allowed + limit_.forgiven();
}

void GameClock::charge(Microseconds elapsed) {
  left_ = std::max(left_ - elapsed, Microseconds(0)) + limit_.increment;
  granted_ += limit_.increment + limit_.byoyomi + limit_.movetime;
}

std::string GameClock::go_command(Color color, const GameClock& opponent) const {
  std::string text = "go";
  if (limit_.has_clock()) {
    const GameClock& black = color == kBlack ? *this : opponent;
    const GameClock& white = color == kBlack ? opponent : *this;
    const bool fischer = limit_.increment.count() > 0;
    // An engine adds the increment to the time it is sent, so that may be negative.
    const auto shown = [fischer](const GameClock& clock) {
      const Milliseconds left = std::chrono::floor<Milliseconds>(clock.left_);
      return (fischer ? left - clock.limit_.increment : left).count();
    };
    text += fmt::format(" btime {} wtime {}", shown(black), shown(white));
    text += fischer ? fmt::format(" binc {} winc {}", black.limit_.increment.count(),
                                  white.limit_.increment.count())
                    : fmt::format(" byoyomi {}", limit_.byoyomi.count());
  }
  if (limit_.movetime.count() > 0) text += fmt::format(" movetime {}", limit_.movetime.count());
  if (limit_.nodes > 0) text += fmt::format(" nodes {}", limit_.nodes);
  if (limit_.depth > 0) text += fmt::format(" depth {}", limit_.depth);
  return text;
}

}  // namespace yomikiri::match
