#include "review/player_history.h"

#include <algorithm>

#include "base/text.h"

namespace yomikiri::review {
namespace {

std::string without_spaces(std::string_view name) {
  std::string joined;
  for (const std::string_view word : split_words(name)) joined += word;
  return joined;
}

void add_game(PlayerHistory& history, const Review& review, Color color) {
  const auto count_in = [&](Results& results) {
    ++results.games;
    results.wins += review.record.winner() == color ? 1 : 0;
    results.losses += review.record.winner() == ~color ? 1 : 0;
  };
  count_in(history.results);
  const PlayerSummary summary = review.summary(color);
  history.moves.add(summary);
  for (std::size_t phase = 0; phase < kPhaseNames.size(); ++phase) {
    history.by_phase[phase].add(summary.by_phase[phase]);
  }
  const Words& opening = review.formations.opening;
  if (opening.empty()) return;
  auto& openings = history.openings;
  const auto known = std::ranges::find(openings, opening, &PlayerHistory::Opening::name);
  count_in((known == openings.end() ? openings.emplace_back() = {opening} : *known).results);
  std::ranges::stable_sort(openings, std::greater{},
                           [](const auto& entry) { return entry.results.games; });
}

}  // namespace

bool is_same_player(std::string_view first, std::string_view second) {
  return without_spaces(first) == without_spaces(second);
}

void PlayerHistories::add(const Review& review) {
  ++games_;
  for (const Color color : kColors) {
    const std::string_view name = review.record.player(color);
    if (trim(name).empty()) continue;
    PlayerHistory& history = players_[without_spaces(name)];
    history.name = name;
    add_game(history, review, color);
  }
}

const PlayerHistory* PlayerHistories::find(std::string_view name) const {
  const auto found = players_.find(without_spaces(name));
  return found == players_.end() ? nullptr : &found->second;
}

const PlayerHistory* PlayerHistories::owner() const {
  const PlayerHistory* owner = nullptr;
  int most = std::max(games_ / 2, 1);
  for (const auto& [key, history] : players_) {
    if (history.results.games == most) owner = nullptr;
    if (history.results.games <= most) continue;
    most = history.results.games;
    owner = &history;
  }
  return games_ > 1 ? owner : nullptr;
}

}  // namespace yomikiri::review
