// Solves a list of mate problems, one after another.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "kifu/problems.h"
#include "mate/solver.h"

namespace yomikiri::workflows {

struct ProblemPlan {
  mate::Request request;   // For each problem
  bool fill_hand = false;  // Give the defender every remaining piece
  int threads = 1;
  std::size_t hash_mib = 1024;
  bool judges = false;      // The written solution. Only a request for a composer also solves it.
  int brinkmate_plies = 0;  // Above 0: look for a brinkmate instead of a mate
};

// If the problem has no setup, there is only its error.
struct SolvedProblem {
  kifu::MateProblem problem;  // With the hand that it was solved with
  std::optional<mate::Solution> solution{};
  std::optional<mate::SolvedBrinkmate> brinkmate{};
  std::vector<Move> written{};
  std::optional<mate::JudgedSolution> judgement{};  // Of `written`
};

// `on_solved` also gets the problems that could not be read.
void solve_problems(std::span<const kifu::MateProblem> problems, const ProblemPlan& plan,
                    const std::function<void(const SolvedProblem&)>& on_solved);

}  // namespace yomikiri::workflows
