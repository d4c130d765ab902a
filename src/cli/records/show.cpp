#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/json.h"
#include "cli/file_flags.h"
#include "draw/svg_board.h"
#include "draw/text_board.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/entering_king.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

struct ShowFlags {
  PositionFlags position;
  std::optional<std::string> svg;
  bool ascii = false;
  bool handicap_points = false;
  bool json = false;
};

// What the rules say about the present position of a game.
struct ShownState {
  ShownState(const Game& game, bool handicap_points)
      : moves(game.board()),
        result(game.result()),
        declare27(declare(game.board(), handicap_points ? EnteringKingRule::kPoints27Handicap
                                                        : EnteringKingRule::kPoints27)),
        declare24(declare(game.board(), handicap_points ? EnteringKingRule::kPoints24Handicap
                                                        : EnteringKingRule::kPoints24)),
        winning_try(try_move(game.board())) {}

  MoveList moves;
  GameResult result;
  Declaration declare27;
  Declaration declare24;
  Move winning_try;
};

void print_state_json(const Game& game, const ShownState& state) {
  std::vector<std::string> moves = usi_words({state.moves.begin(), state.moves.end()});
  std::sort(moves.begin(), moves.end());
  Json json;
  json["sfen"] = game.sfen();
  json["in_check"] = in_check(game.board());
  json["legal_moves"] = moves;
  json["result"] = to_string(state.result);
  json["declare27"] = to_string(state.declare27);
  json["declare24"] = to_string(state.declare24);
  json["try_move"] = state.winning_try ? to_usi(state.winning_try) : "none";
  print_json(json);
}

std::string state_sentence(const Game& game, const ShownState& state) {
  const Color side = game.board().side();
  const bool check = in_check(game.board());
  if (!state.result.is_over()) {
    return fmt::format("{} to move{}, with {} legal move{}.", english_name(side),
                       check ? ", in check" : "", state.moves.size(),
                       state.moves.size() == 1 ? "" : "s");
  }
  if (!state.result.winner) return "Drawn by fourfold repetition.";
  const Color winner = *state.result.winner;
  const bool perpetual = state.result.reason == EndReason::kPerpetualCheck;
  return fmt::format("{} wins: {} {}.", english_name(winner), english_name(~winner),
                     perpetual ? "gave perpetual check"
                     : check   ? "is checkmated"
                               : "has no legal move");
}

void print_state_text(const Game& game, const ShownState& state) {
  fmt::print("\nSFEN: {}\n{}\n", game.sfen(), state_sentence(game, state));
  if (state.declare27 == Declaration::kWin) {
    fmt::print("A declaration wins under the 27-point rule.\n");
  }
  if (state.declare24 != Declaration::kInvalid) {
    fmt::print("A declaration {}s under the 24-point rule.\n", to_string(state.declare24));
  }
  if (state.winning_try) fmt::print("{} wins under the try rule.\n", to_usi(state.winning_try));
}

int run_show(const ShowFlags& flags) {
  const Game game = flags.position.game();
  const ShownState state(game, flags.handicap_points);
  const draw::Script script = flags.ascii ? draw::Script::kAscii : draw::Script::kJapanese;
  const Move last_move = game.moves().empty() ? Move{} : game.moves().back();
  if (flags.svg) write_file(*flags.svg, draw::board_svg(game.board(), script, last_move));
  if (flags.json) {
    print_state_json(game, state);
  } else {
    fmt::print("{}", draw::board_text(game.board(), script, last_move));
    print_state_text(game, state);
  }
  return kExitDone;
}

}  // namespace

Command show_command() {
  const auto flags = std::make_shared<ShowFlags>();
  Command command{"show",
                  "Draw a position and say how the game stands",
                  "  yomikiri show --moves \"7g7f 3c3d 8h2b+\"\n"
                  "  yomikiri show --record game.kif --ply 40\n"
                  "  yomikiri show --handicap 2-piece --ascii --svg board.svg",
                  {writes({"--svg", "FILE", "Also write the board as an SVG picture", &flags->svg},
                          "SVG", {".svg"}),
                   {"--ascii", "", "Draw the pieces as letters", &flags->ascii},
                   {"--handicap-points", "",
                    "In declarations, credit White with the pieces missing from the game",
                    &flags->handicap_points},
                   json_flag(flags->json)},
                  [flags] { return run_show(*flags); }};
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
