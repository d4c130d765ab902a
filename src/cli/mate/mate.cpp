#include <fmt/core.h>

#include <memory>

#include "base/io/files.h"
#include "cli/commands.h"
#include "cli/common/common_flags.h"
#include "cli/common/messages.h"
#include "cli/common/progress_bar.h"
#include "cli/common/record_files.h"
#include "cli/mate/reports.h"
#include "kifu/write.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "workflows/problem_record.h"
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
  bool check = false;
  std::optional<std::string> solution;
  std::optional<std::int64_t> brinkmate;
  std::optional<std::string> output;
  std::int64_t threads = 1;
  std::int64_t hash_mib = 1024;
  bool json = false;
  bool progress = false;

  bool judges() const { return check || solution; }
  bool serves_composer() const { return composer || (output && !brinkmate); }
};

void check_mate_flags(const MateFlags& flags) {
  if (flags.files.empty() != flags.position.given()) {
    throw InputError(
        "give either files of problems or a position, as in: yomikiri mate --sfen SFEN");
  }
  if (flags.brinkmate && (flags.composer || flags.judges() || flags.first)) {
    throw InputError("--brinkmate does not go with --composer, --check, --solution or --first");
  }
  if (flags.check && !flags.solution && flags.position.has_ply()) {
    throw InputError("with --ply, give the moves to be judged as --solution");
  }
  if (flags.output && !kifu::format_of_extension(*flags.output)) {
    throw InputError("--output must end in .kif, .kifu, .ki2, .ki2u, .csa or .jkf");
  }
  if (flags.output) check_record_output(*flags.output);
}

std::vector<MateProblem> gather_problems(const MateFlags& flags) {
  const auto moves_are =
      flags.check && !flags.solution ? kifu::MovesAre::kTheSolution : kifu::MovesAre::kTheWayThere;
  std::vector<MateProblem> problems;
  if (flags.files.empty()) {
    // Moves that end in mate are no way to a composer's problem, but its solution.
    const Game game = flags.position.game();
    const bool is_solved = flags.serves_composer() && MoveList(game.board()).empty();
    problems.push_back(
        kifu::problem_of(game, is_solved ? kifu::MovesAre::kTheSolution : moves_are));
  }
  for (const std::string& file : flags.files) {
    std::ranges::move(kifu::read_mate_problems(file, moves_are, print_record_warning),
                      std::back_inserter(problems));
  }
  if (problems.size() != 1 && (flags.output || flags.solution)) {
    throw InputError(fmt::format("{} takes one problem, not {}",
                                 flags.output ? "--output" : "--solution", problems.size()));
  }
  if (flags.solution) problems[0].solution = *flags.solution;
  return problems;
}

workflows::ProblemPlan problem_plan(const MateFlags& flags, ProgressBar& bar) {
  mate::Request request;
  request.seconds = flags.seconds;
  request.nodes = flags.nodes.value_or(request.nodes);
  if (flags.first) request.shortening_seconds = 0;
  request.for_composer = flags.serves_composer();
  request.progress = bar.callback();
  return {request,
          flags.fill_hand,
          static_cast<int>(flags.threads),
          static_cast<std::size_t>(flags.hash_mib),
          flags.judges(),
          static_cast<int>(flags.brinkmate.value_or(0))};
}

void save_problem(const workflows::SolvedProblem& solved, const std::string& file) {
  const std::optional<kifu::Record> record = workflows::problem_record(solved);
  if (!record) {
    print_warnings({fmt::format("'{}' was not written, as there is no solution to save", file)});
    return;
  }
  const kifu::Written written =
      kifu::write_record(*record, kifu::format_of_extension(file).value_or(kifu::Format::kKif));
  write_file(file, written.bytes);
  print_warnings(written.warnings);
}

int run_mate(const MateFlags& flags) {
  check_mate_flags(flags);
  const std::vector<MateProblem> problems = gather_problems(flags);
  ProgressBar bar(flags.progress);
  Json answers = Json::array();
  int exit_code = kExitDone;
  const auto report = [&](const workflows::SolvedProblem& solved) {
    const MateProblem& problem = solved.problem;
    bar.clear();
    if (!problem.setup) {
      if (problems.size() == 1) throw InputError(problem.error);
      print_problem(problem.error);
      answers.push_back({{"name", problem.name}, {"error", problem.error}});
      exit_code = kExitFailed;
      return;
    }
    if (solved.judgement && solved.judgement->verdict == mate::Judgement::kWrong) {
      exit_code = kExitFailed;
    }
    if (flags.json) {
      answers.push_back(problem_json(solved, flags.serves_composer()));
      if (!flags.files.empty()) answers.back()["name"] = problem.name;
    } else {
      print_solved_problem(solved, flags.serves_composer());
    }
    if (flags.output) save_problem(solved, *flags.output);
  };
  workflows::solve_problems(problems, problem_plan(flags, bar), report);
  if (flags.json) print_json(flags.files.empty() ? answers[0] : answers);
  return exit_code;
}

}  // namespace

Command mate_command() {
  const auto flags = std::make_shared<MateFlags>();
  Command command{
      "mate",
      "Solve and check mate problems (tsume) and brinkmates",
      "  yomikiri mate --sfen \"3sks3/9/4S4/9/9/B8/9/9/9 b S 1\" --fill-hand\n"
      "  yomikiri mate problem.kif --composer -o answer.kif\n"
      "  yomikiri mate problem.kif --check\n"
      "  yomikiri mate --sfen \"8k/9/7P1/9/9/9/9/9/9 b S 1\" --brinkmate 3\n"
      "  yomikiri mate problems.sfen --first --time 10 --json",
      {{"problems", "FILE", "Game records, or files with an SFEN on each line", &flags->files},
       {"--time", "SECONDS", "For each problem (default: 30)", &flags->seconds, 0.001, 1e9},
       {"--nodes", "N", "The most for each problem", &flags->nodes, 1},
       {"--first", "", "Stop at the first proof, without shortening it", &flags->first},
       {"--fill-hand", "", "Give the defender every remaining piece", &flags->fill_hand},
       {"--composer", "",
        "The answer that a magazine would print, its variations, cooks and verdict",
        &flags->composer},
       {"--check", "", "Judge the solution written in the file; exit 1 if it is wrong",
        &flags->check},
       {"--solution", "MOVES", "Judge this solution instead", &flags->solution},
       {"--brinkmate", "N", "Look for a brinkmate (hisshi) within N plies", &flags->brinkmate, 1,
        mate::kMaxBrinkmatePlies},
       {"-o,--output", "FILE", "Save the answer with its variations and cooks as a record",
        &flags->output},
       threads_flag(flags->threads),
       {"--hash", "MIB", "Most memory for the table (default: 1024)", &flags->hash_mib, 1, 1 << 25},
       json_flag(flags->json),
       progress_flag(flags->progress)},
      [flags] { return run_mate(*flags); }};
  flags->position.add_to(command);
  return command;
}

}  // namespace yomikiri::cli
