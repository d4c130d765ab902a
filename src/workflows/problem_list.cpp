#include "workflows/problem_list.h"

#include "base/os/machine.h"

namespace yomikiri::workflows {
namespace {

SolvedProblem solve_problem(mate::Solver& solver, const kifu::MateProblem& problem,
                            const ProblemPlan& plan) {
  SolvedProblem solved{problem};
  std::optional<Setup>& setup = solved.problem.setup;
  if (!setup) return solved;
  if (plan.fill_hand) setup->board = mate::with_full_hand(setup->board);
  mate::Request request = plan.request;
  if (plan.brinkmate_plies > 0) {
    solved.brinkmate = solver.find_brinkmate(setup->board, plan.brinkmate_plies, request);
    return solved;
  }
  if (plan.judges) {
    try {
      solved.written = kifu::written_solution(solved.problem);
    } catch (const InputError& error) {
      return {{problem.name, std::nullopt, error.what()}};
    }
    if (request.for_composer) request.seconds /= 2;
    solved.judgement = solver.judge(setup->board, solved.written, request);
    if (!request.for_composer) return solved;
    request.seconds = plan.request.seconds - solved.judgement->seconds;
    request.keeps_table = true;
  }
  solved.solution = solver.solve(setup->board, request);
  return solved;
}

}  // namespace

void solve_problems(std::span<const kifu::MateProblem> problems, const ProblemPlan& plan,
                    const std::function<void(const SolvedProblem&)>& on_solved) {
  mate::Solver solver(plan.threads, affordable_bytes(plan.hash_mib));
  for (const kifu::MateProblem& problem : problems) on_solved(solve_problem(solver, problem, plan));
}

}  // namespace yomikiri::workflows
