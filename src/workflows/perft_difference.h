// Follows a difference from another engine's count down to the moves that cause it.
#pragma once

#include <string>
#include <vector>

#include "client/usi_client.h"
#include "perft/perft.h"
#include "shogi/rules/game.h"

namespace yomikiri::workflows {

// One position's counts, ours beside theirs.
struct PerftComparison {
  perft::Count nodes = 0;
  std::string their_nodes;
  std::vector<Move> missing;  // Legal, but not in their list
  std::vector<Move> extra;    // In their list, but illegal or listed twice
  Move first_miscounted{};

  bool lists_agree() const { return missing.empty() && extra.empty(); }
  bool agrees() const {
    return lists_agree() && !first_miscounted && perft::parse_count(their_nodes) == nodes;
  }
};

struct PerftDifference {
  PerftComparison root;
  PerftComparison last;  // Where the trail ends
  std::vector<Move> line;
  Game game;  // After `line`
};

// Throws EngineFault, and InputError if the engine has no "go perft".
PerftDifference trace_perft_difference(UsiClient& engine, const Game& game, int depth,
                                       const perft::Options& options);

}  // namespace yomikiri::workflows
