#include "yomikiri/search.h"

#include <algorithm>

#include "api/access.h"
#include "eval/network.h"
#include "player/player.h"

namespace yomikiri {

struct Searcher::State {
  player::Player player;
};

Searcher::Searcher(const SearcherOptions& options) : state_(std::make_unique<State>()) {
  search::Settings settings;
  settings.threads = options.threads;
  settings.hash_mib =
      static_cast<std::int64_t>(std::min<std::size_t>(options.hash_mib, search::kMaxHashMib));
  settings.multi_pv = options.lines;
  settings.fv_scale = std::clamp(options.fv_scale, kDefaultFvScale, kMaxFvScale);
  if (!options.network.empty()) settings.network = load_network(options.network);
  state_->player.set_options({settings});
  state_->player.prepare();
}

Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;
Searcher::~Searcher() = default;

SearchResult Searcher::search(const Position& position, const SearchLimits& limits) {
  search::Limits inner;
  inner.depth = limits.depth;
  inner.nodes = limits.nodes;
  inner.movetime_ms = limits.milliseconds;
  const search::Result found = state_->player.search(PositionAccess::game(position), inner);

  SearchResult result;
  result.best_move = found.usi_text();
  result.nodes = found.nodes;
  for (const search::Line& line : found.lines) {
    result.lines.push_back({usi_words(line.pv), line.depth, search::to_centipawns(line.score), {}});
    if (search::is_mate(line.score))
      result.lines.back().mate_plies = search::mate_plies(line.score);
  }
  return result;
}

void Searcher::stop() { state_->player.stop(); }
void Searcher::new_game() { state_->player.new_game(); }

}  // namespace yomikiri
