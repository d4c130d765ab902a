#include "kifu/reading/messages.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/encoding.h"
#include "kifu/scanner.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

constexpr std::size_t kMaxWarnings = 20;

}  // namespace

bool looks_garbled(std::string_view text) {
  // What becomes of 歩 or of a whole move, between UTF-8, CP932, Windows-1252, Latin-1 and ASCII.
  constexpr std::string_view kTraces[] = {
      kReplacementCharacter, "豁ｩ", "ｭｩ", "æ\u00AD©", "•à", "\u0095à", "??\?("};
  return std::ranges::any_of(kTraces,
                             [&](std::string_view trace) { return contains(text, trace); });
}

std::string Messages::at_place(std::string_view text) const {
  return fmt::format("{}, line {}: {}", source_, first_line_ + line_ - 1, text);
}

void Messages::fail(std::string_view cause) const {
  throw InputError(
      at_place(looks_garbled(cause) ? fmt::format("{}: {}", cause, kGarbled) : std::string(cause)));
}

void Messages::fail_limit(std::string_view what, int limit) const {
  fail(fmt::format("more than the limit of {} {}", group_digits(limit), what));
}

void Messages::warn(std::string_view text) { warnings_.push_back(at_place(text)); }

// Only these are cut short, so that they cannot hide a warning about the game itself.
void Messages::warn_ignored(std::string_view text) {
  if (warnings_.size() >= kMaxWarnings) {
    ++unlisted_;
  } else {
    warn("ignored " + quote(text) + ", which is no part of a record");
  }
}

void Messages::warn_of_damage(std::string_view text) {
  const std::size_t at = text.find(kReplacementCharacter);
  if (at == std::string_view::npos) return;
  at_line(1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n')));
  warn("some bytes are not text in the file's encoding, and were replaced");
}

std::vector<std::string> Messages::take_warnings() {
  if (warnings_.size() > 2 * kMaxWarnings) {
    unlisted_ += static_cast<int>(warnings_.size() - 2 * kMaxWarnings);
    warnings_.resize(2 * kMaxWarnings);
  }
  if (unlisted_ > 0) warnings_.push_back(fmt::format("{}: {} more warnings", source_, unlisted_));
  return std::move(warnings_);
}

}  // namespace yomikiri::kifu
