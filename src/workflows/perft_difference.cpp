#include "workflows/perft_difference.h"

#include "client/remote_perft.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::workflows {
namespace {

using std::chrono_literals::operator""s;
using std::chrono_literals::operator""h;

PerftComparison compare_perft(UsiClient& engine, const Game& game, int depth,
                              const perft::Options& options) {
  RemotePerft theirs = ask_perft(engine, game.usi_position(), depth, depth == 1 ? 10s : 24h);
  PerftComparison comparison;
  comparison.their_nodes = theirs.total;
  if (theirs.by_move.empty() && perft::parse_count(theirs.total) != 0) {
    throw InputError("the engine's 'go perft' gives a total, but no lines like '7g7f: 30'");
  }
  for (const auto& [move, counts] : perft::divide(game.board(), depth, options)) {
    comparison.nodes += counts.nodes;
    const auto entry = theirs.by_move.find(to_usi(move));
    if (entry == theirs.by_move.end()) {
      comparison.missing.push_back(move);
      continue;
    }
    if (!comparison.first_miscounted && perft::parse_count(entry->second) != counts.nodes) {
      comparison.first_miscounted = move;
    }
    theirs.by_move.erase(entry);
  }
  for (const auto& entry : theirs.by_move) comparison.extra.push_back(*parse_usi_move(entry.first));
  return comparison;
}

}  // namespace

PerftDifference trace_perft_difference(UsiClient& engine, const Game& game, int depth,
                                       const perft::Options& options) {
  engine.wait_until_ready();
  ask_perft(engine, game.usi_position(), 1, 10s);  // An engine without perft is found out quickly.

  const PerftComparison root = compare_perft(engine, game, depth, options);
  PerftDifference found{root, root, {}, game};
  while (found.last.lists_agree() && found.last.first_miscounted && --depth > 0) {
    found.line.push_back(found.last.first_miscounted);
    found.game.play(found.line.back());
    found.last = compare_perft(engine, found.game, depth, options);
  }
  return found;
}

}  // namespace yomikiri::workflows
