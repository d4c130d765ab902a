#include <fmt/core.h>

#include <memory>

#include "cli/commands.h"
#include "cli/common_flags.h"
#include "eval/evaluator.h"
#include "shogi/names.h"

namespace yomikiri::cli {
namespace {

struct EvalFlags {
  PositionFlags position;
  std::optional<std::string> net;
  std::int64_t fv_scale = kDefaultFvScale;
  bool json = false;
};

int run_eval(const EvalFlags& flags) {
  const Board board = flags.position.game().board();
  const auto network = flags.net ? load_network(*flags.net) : built_in_network();
  Evaluator evaluator(network, static_cast<int>(flags.fv_scale));
  evaluator.reset(board);
  const int value = evaluator.evaluate(board);
  if (flags.json) {
    fmt::print("{{\"value\": {}}}\n", value);
    return kExitDone;
  }
  const std::string source =
      has_both_kings(board) ? network->description() : "material alone, as a king is missing";
  fmt::print("{} for {}, the side to move ({}; a pawn is {})\n", value, english_name(board.side()),
             source, kPawnValue);
  return kExitDone;
}

}  // namespace

Command eval_command() {
  const auto flags = std::make_shared<EvalFlags>();
  Command command{
      "eval",
      "Evaluate a position without searching",
      "  yomikiri eval --moves \"7g7f 3c3d\"\n"
      "  yomikiri eval --net eval/nn.bin --fv-scale 24 --json\n\n" +
          handicap_help(),
      {{"--net", "FILE",
        "A network of ours, an nn.bin, or \"material\" (default: the built-in one)", &flags->net},
       {"--fv-scale", "N", "Divisor of an nn.bin's output (default: 16)", &flags->fv_scale, 1,
        kMaxFvScale},
       json_flag(flags->json)},
      [flags] { return run_eval(*flags); }};
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
