#include <fmt/core.h>

#include <memory>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/json.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/common/record_files.h"
#include "kifu/notation.h"
#include "kifu/problems.h"
#include "mate/solver.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"
#include "workflows/problem_list.h"
#include "yomikiri/error.h"

namespace yomikiri::cli {
namespace {

using kifu::MateProblem;

struct MateFlags {
  std::vector<std::string> files;
  PositionFlags position;
  double seconds = 30;
  std::optional<std::int64_t> nodes;
  bool first = false;
  bool fill_hand = false;
  bool composer = false;
  std::int64_t threads = 1;
  std::int64_t hash_mib = 1024;
  bool json = false;
  bool progress = false;
};

Json solution_json(const Setup& setup, const mate::Solution& solution, bool composer) {
  Json json = {{"sfen", to_sfen(setup.board, setup.move_number)},
               {"result", to_string(solution.result)},
               {"moves", usi_words(solution.moves)},
               {"nodes", solution.nodes},
               {"seconds", solution.seconds}};
  if (solution.result != mate::Solution::kMate) return json;
  json["shortest"] = solution.shortest;
  json["at_most"] = solution.at_most;
  json["text"] = kifu::ki2_line_text(setup.board, solution.moves, kNoSquare);
  if (!composer) return json;
  json["composer_moves"] =
      solution.composer_moves ? Json(usi_words(*solution.composer_moves)) : nullptr;
  json["other_first_moves"] = usi_words(solution.other_first_moves);
  json["undecided_first_moves"] = usi_words(solution.undecided_first_moves);
  json["left_in_hand"] = Json::object();
  const Hand left = mate::left_in_hand(setup.board, solution);
  for (const PieceType type : kHandTypes) {
    if (left.has(type)) json["left_in_hand"][to_usi(make_piece(kBlack, type))] = left.count(type);
  }
  return json;
}

void print_composer_notes(const Board& board, const mate::Solution& solution) {
  const auto listed = [&](const std::vector<Move>& moves) {
    std::string text;
    for (const Move move : moves) text += " " + kifu::ki2_move_text(board, move, kNoSquare);
    return text.empty() ? " none" : text;
  };
  if (const auto& line = solution.composer_moves) {
    fmt::print("Without futile interpositions, {} plies:\n  {}\n", line->size(),
               kifu::ki2_line_text(board, *line, kNoSquare));
  } else {
    fmt::print("There was no time to leave out futile interpositions.\n");
  }
  const Hand left = mate::left_in_hand(board, solution);
  fmt::print("Left in hand: {}\nOther first moves that mate:{}\n",
             left.empty() ? "none" : japanese::hand_text(left), listed(solution.other_first_moves));
  if (!solution.undecided_first_moves.empty()) {
    fmt::print("First moves left undecided:{}\n", listed(solution.undecided_first_moves));
  }
}

void print_solution(const MateProblem& problem, const mate::Solution& solution, bool composer) {
  std::string verdict = solution.result == mate::Solution::kNoMate ? "nomate" : "timeout";
  if (solution.result == mate::Solution::kMate) {
    verdict = fmt::format("mate in {}, {}", solution.moves.size(),
                          solution.shortest ? "proved shortest" : "not proved shortest");
    if (solution.at_most > std::ssize(solution.moves)) {
      verdict += fmt::format("; no defence lasts beyond {}", solution.at_most);
    }
  }
  fmt::print("{}{}{} ({} nodes, {:.2f} s)\n", printable(problem.name),
             problem.name.empty() ? "" : ": ", verdict, group_digits(solution.nodes),
             solution.seconds);
  if (solution.result == mate::Solution::kMate) {
    const Board& board = problem.setup->board;
    fmt::print("  {}\n  {}\n", kifu::ki2_line_text(board, solution.moves, kNoSquare),
               to_usi(solution.moves));
    if (composer) print_composer_notes(board, solution);
  }
  std::fflush(stdout);
}

std::vector<MateProblem> gather_problems(const MateFlags& flags) {
  if (flags.files.empty() != flags.position.given()) {
    throw InputError(
        "give either files of problems or a position, as in: yomikiri mate --sfen SFEN");
  }
  if (flags.files.empty()) {
    const Game game = flags.position.game();
    return {{"", Setup{game.board(), game.move_number()}}};
  }
  std::vector<MateProblem> problems;
  for (const std::string& file : flags.files) {
    std::ranges::move(kifu::read_mate_problems(file, print_record_warning),
                      std::back_inserter(problems));
  }
  if (problems.size() == 1 && !problems[0].setup) throw InputError(problems[0].error);
  return problems;
}

int run_mate(const MateFlags& flags) {
  const std::vector<MateProblem> problems = gather_problems(flags);
  ProgressBar bar(flags.progress);
  mate::Request request;
  request.seconds = flags.seconds;
  request.nodes = flags.nodes.value_or(request.nodes);
  if (flags.first) request.shortening_seconds = 0;
  request.for_composer = flags.composer;
  request.progress = bar.callback();
  const workflows::ProblemPlan plan{request, flags.fill_hand, static_cast<int>(flags.threads),
                                    static_cast<std::size_t>(flags.hash_mib)};

  Json answers = Json::array();
  int exit_code = kExitDone;
  workflows::solve_problems(problems, plan, [&](const workflows::SolvedProblem& solved) {
    const auto& [problem, solution] = solved;
    bar.clear();
    if (!problem.setup) {
      print_problem(problem.error);
      answers.push_back({{"name", problem.name}, {"error", problem.error}});
      exit_code = kExitFailed;
      return;
    }
    if (!flags.json) print_solution(problem, solution, flags.composer);
    answers.push_back(solution_json(*problem.setup, solution, flags.composer));
    if (!flags.files.empty()) answers.back()["name"] = problem.name;
  });
  if (flags.json) print_json(flags.files.empty() ? answers[0] : answers);
  return exit_code;
}

}  // namespace

Command mate_command() {
  const auto flags = std::make_shared<MateFlags>();
  Command command{
      "mate",
      "Solve mate problems (tsume)",
      "  yomikiri mate --sfen \"3sks3/9/4S4/9/9/B8/9/9/9 b S 1\" --fill-hand\n"
      "  yomikiri mate problem.kif --composer\n"
      "  yomikiri mate problems.sfen --first --time 10 --json",
      {{"problems", "FILE", "Game records, or files with an SFEN on each line", &flags->files},
       {"--time", "SECONDS", "For each problem (default: 30)", &flags->seconds, 0.001, 1e9},
       {"--nodes", "N", "The most for each problem", &flags->nodes, 1},
       {"--first", "", "Stop at the first proof, without shortening it", &flags->first},
       {"--fill-hand", "", "Give the defender every remaining piece", &flags->fill_hand},
       {"--composer", "",
        "Also show the line without futile interpositions, other first moves, and pieces left over",
        &flags->composer},
       threads_flag(flags->threads),
       {"--hash", "MIB", "Most memory for the table (default: 1024)", &flags->hash_mib, 1, 1 << 25},
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_mate(*flags); }};
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
