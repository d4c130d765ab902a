#include "search/quick_searcher.h"

namespace yomikiri::search {

QuickSearcher::QuickSearcher(const Settings& settings) {
  shared_.settings = settings;
  shared_.table.resize(settings.hash_mib, 1);
  worker_.tree().set_evaluator(Evaluator(settings.network, settings.fv_scale));
}

QuickSearcher::Choice QuickSearcher::search(std::uint64_t soft_nodes) {
  constexpr std::uint64_t kHardLimitFactor = 20;  // For the rare iteration that explodes
  Limits limits;
  limits.nodes = kHardLimitFactor * soft_nodes;
  task_.moves = root_moves(task_.game.board(), shared_.settings);
  shared_.table.start_search();
  shared_.control.begin(limits, std::nullopt, Stopwatch());
  worker_.run(task_, [this, soft_nodes] {
    if (worker_.tree().nodes() >= soft_nodes) shared_.control.end();
  });
  nodes_ += worker_.tree().nodes();
  const RootMove& best = worker_.moves().front();
  return {best.move, best.line.score};
}

}  // namespace yomikiri::search
