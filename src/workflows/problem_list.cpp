#include "workflows/problem_list.h"

#include "base/os/machine.h"

namespace yomikiri::workflows {

std::vector<SolvedProblem> solve_problems(
    std::span<const kifu::MateProblem> problems, const ProblemPlan& plan,
    const std::function<void(const SolvedProblem&)>& on_solved) {
  mate::Solver solver(plan.threads, affordable_bytes(plan.hash_mib));
  std::vector<SolvedProblem> all;
  for (const kifu::MateProblem& problem : problems) {
    SolvedProblem& solved = all.emplace_back(SolvedProblem{problem});
    if (std::optional<Setup>& setup = solved.problem.setup) {
      if (plan.fill_hand) setup->board = mate::with_full_hand(setup->board);
      solved.solution = solver.solve(setup->board, plan.request);
    }
    if (on_solved) on_solved(solved);
  }
  return all;
}

}  // namespace yomikiri::workflows
