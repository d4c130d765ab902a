// perft --against
#include <fmt/format.h>

#include "base/text.h"
#include "cli/perft/answers.h"
#include "cli/perft/count_json.h"
#include "draw/text_board.h"
#include "shogi/moves/legal_move.h"
#include "shogi/text/names.h"
#include "workflows/perft_difference.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

workflows::PerftDifference trace_difference(const PerftFlags& flags, const Game& game,
                                            const perft::Options& options) {
  UsiClient engine(*flags.against);
  for (const std::string& option : flags.engine_options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos) {
      throw InputError(fmt::format("--option takes NAME=VALUE, not {}", quote(option)));
    }
    engine.set_option(option.substr(0, equals), option.substr(equals + 1));
  }
  return workflows::trace_perft_difference(engine, game, static_cast<int>(*flags.depth), options);
}

void print_difference(const workflows::PerftDifference& found, bool ascii) {
  const Game& game = found.game;
  fmt::print("The counts differ: {} here, {} there.\n\n{}SFEN: {}\nReached by: {}\n",
             found.root.nodes, found.root.their_nodes,
             draw::board_text(game.board(), ascii ? draw::Script::kAscii : draw::Script::kJapanese),
             game.sfen(), game.usi_position());
  for (const Move move : found.last.missing) fmt::print("It misses {}.\n", to_usi(move));
  for (const Move move : found.last.extra) {
    fmt::print("It adds {}: {}.\n", to_usi(move),
               why_illegal(game.board(), move).value_or("listed twice"));
  }
  if (found.last.lists_agree()) {
    fmt::print("It lists the right moves here, so its totals contradict its own parts.\n");
  }
}

}  // namespace

int run_perft_against(const PerftFlags& flags, const perft::Options& options, ProgressBar& bar) {
  const Game game = flags.position.game();
  workflows::PerftDifference found;
  try {
    found = trace_difference(flags, game, options);
  } catch (const EngineFault& fault) {
    throw InputError(fmt::format("{} {}", quote(*flags.against), fault.what()));
  }
  bar.clear();
  const bool agree = found.root.agrees();
  if (flags.json) {
    print_count_json({{"agree", agree},
                      {"nodes", count_json(found.root.nodes)},
                      {"sfen", found.game.sfen()},
                      {"moves", usi_words(found.line)},
                      {"missing", usi_words(found.last.missing)},
                      {"extra", usi_words(found.last.extra)}});
  } else if (agree) {
    fmt::print("Both count {} sequences at depth {}, and agree under every first move.\n",
               group_digits(found.root.their_nodes), *flags.depth);
  } else {
    print_difference(found, flags.ascii);
  }
  return agree ? kExitDone : kExitFailed;
}

}  // namespace yomikiri::cli
