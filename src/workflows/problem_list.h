// Solves a list of mate problems, one after another.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "kifu/problems.h"
#include "mate/solver.h"

namespace yomikiri::workflows {

struct ProblemPlan {
  mate::Request request;   // For each problem
  bool fill_hand = false;  // Give the defender every remaining piece
  int threads = 1;
  std::size_t hash_mib = 1024;
};

struct SolvedProblem {
  kifu::MateProblem problem;  // With the hand that it was solved with
  mate::Solution solution{};  // If the problem has a setup
};

// `on_solved` may be empty. It also gets the problems that could not be read.
std::vector<SolvedProblem> solve_problems(
    std::span<const kifu::MateProblem> problems, const ProblemPlan& plan,
    const std::function<void(const SolvedProblem&)>& on_solved);

}  // namespace yomikiri::workflows
