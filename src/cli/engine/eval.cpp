#include <fmt/core.h>

#include <memory>

#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/engine_flags.h"
#include "cli/common/json.h"
#include "eval/evaluator.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

struct EvalFlags {
  PositionFlags position;
  NetworkFlags evaluation;
  bool json = false;
};

int run_eval(const EvalFlags& flags) {
  const Board board = flags.position.game().board();
  const auto network = flags.evaluation.network();
  const auto fv_scale = static_cast<int>(flags.evaluation.fv_scale);
  Evaluator evaluator(network, fv_scale);
  evaluator.reset(board);
  const int value = evaluator.evaluate(board);
  std::string source = network->description();
  if (network->stated_fv_scale())
    source += fmt::format(", FV_SCALE {}", network->divisor(fv_scale));
  if (!has_both_kings(board)) source = "material alone, as a king is missing";
  if (flags.json) {
    print_json({{"value", value}, {"network", source}});
    return kExitDone;
  }
  fmt::print("{} for {}, the side to move ({}; a pawn is {})\n", value, english_name(board.side()),
             source, kPawnValue);
  return kExitDone;
}

}  // namespace

Command eval_command() {
  const auto flags = std::make_shared<EvalFlags>();
  Command command{"eval",
                  "Evaluate a position without searching",
                  "  yomikiri eval --moves \"7g7f 3c3d\"\n"
                  "  yomikiri eval --net eval --fv-scale 24 --json",
                  {json_flag(flags->json)},
                  [flags] { return run_eval(*flags); }};
  flags->evaluation.add_to(command);
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
