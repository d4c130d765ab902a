// perft --against: follows a difference from another engine's count down to the moves that cause
// it.
#include <fmt/format.h>

#include "base/text.h"
#include "cli/perft/answers.h"
#include "client/remote_perft.h"
#include "draw/text_board.h"
#include "shogi/moves/legal_move.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

using std::chrono_literals::operator""s;
using std::chrono_literals::operator""h;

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

struct PerftVerdict {
  PerftComparison root;
  PerftComparison last;  // Where the trail ends
  std::vector<Move> line;
};

// Leaves `game` at the end of the trail.
PerftVerdict trace_difference(const PerftFlags& flags, const perft::Options& options, Game& game) {
  UsiClient engine(*flags.against);
  for (const std::string& option : flags.engine_options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) {
      throw InputError(fmt::format("--option takes NAME=VALUE, not {}", quote(option)));
    }
    engine.set_option(option.substr(0, equals), option.substr(equals + 1));
  }
  engine.wait_until_ready();
  ask_perft(engine, game.usi_position(), 1, 10s);  // An engine without perft is found out quickly.

  auto depth = static_cast<int>(*flags.depth);
  PerftVerdict verdict;
  verdict.root = verdict.last = compare_perft(engine, game, depth, options);
  while (verdict.last.lists_agree() && verdict.last.first_miscounted && --depth > 0) {
    const Move move = verdict.last.first_miscounted;
    game.play(move);
    verdict.line.push_back(move);
    verdict.last = compare_perft(engine, game, depth, options);
  }
  return verdict;
}

void print_difference(const Game& game, const PerftVerdict& verdict, bool ascii) {
  fmt::print("The counts differ: {} here, {} there.\n\n{}SFEN: {}\nReached by: {}\n",
             verdict.root.nodes, verdict.root.their_nodes,
             draw::board_text(game.board(), ascii ? draw::Script::kAscii : draw::Script::kJapanese),
             game.sfen(), game.usi_position());
  for (const Move move : verdict.last.missing) fmt::print("It misses {}.\n", to_usi(move));
  for (const Move move : verdict.last.extra) {
    fmt::print("It adds {}: {}.\n", to_usi(move),
               why_illegal(game.board(), move).value_or("listed twice"));
  }
  if (verdict.last.lists_agree()) {
    fmt::print("It lists the right moves here, so its totals contradict its own parts.\n");
  }
}

}  // namespace

int run_perft_against(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar) {
  Game game = flags.position.game();
  PerftVerdict verdict;
  try {
    verdict = trace_difference(flags, options, game);
  } catch (const EngineFault& fault) {
    throw InputError(fmt::format("{} {}", quote(*flags.against), fault.what()));
  }
  bar.clear();
  const bool agree = verdict.root.agrees();
  if (flags.json) {
    fmt::print(R"({{"agree":{},"nodes":{},"sfen":"{}","moves":{},"missing":{},"extra":{}}})"
               "\n",
               agree, verdict.root.nodes, game.sfen(), moves_json(verdict.line),
               moves_json(verdict.last.missing), moves_json(verdict.last.extra));
  } else if (agree) {
    fmt::print("Both count {} sequences at depth {}, and agree under every first move.\n",
               group_digits(verdict.root.their_nodes), *flags.depth);
  } else {
    print_difference(game, verdict, flags.ascii);
  }
  return agree ? kExitDone : kExitFailed;
}

}  // namespace yomikiri::cli
