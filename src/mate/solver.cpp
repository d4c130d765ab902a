#include "mate/solver.h"

#include "shogi/rules/piece_set.h"

namespace yomikiri::mate {
namespace {

// The strict mate: a first proof, and then shorter ones.
class Attempt {
 public:
  Attempt(const Oracle& oracle, Budget& budget, const Board& board, const Request& request)
      : oracle_(oracle), budget_(budget), board_(board), request_(request) {}

  Solution run() {
    budget_.run("solving", [&] { find_first_proof(); });
    if (solution_.result == Solution::kNoMate && request_.for_composer) {
      solution_.study = study_no_mate(oracle_, budget_, board_);
    }
    if (solution_.result != Solution::kMate) return solution_;
    if (request_.for_composer) {
      constexpr std::uint64_t kQuestionsInATurn = 30;
      solution_.study = study_mate(oracle_, budget_, board_, [&](std::uint64_t effort) {
        return shorten_within({.nodes = kQuestionsInATurn * effort});
      });
    } else {
      shorten_within({.seconds = request_.shortening_seconds});
    }
    return solution_;
  }

 private:
  void take_proof(int plies) {
    // Reading a line takes next to no search, unless the table has forgotten part of the proof.
    budget_.finish([&] { solution_.moves = oracle_.proof_line(board_, plies); });
    solution_.at_most = plies;
    solution_.result = Solution::kMate;
    solution_.shortest = plies == 1;
    if (request_.on_line) request_.on_line(solution_.moves);
  }

  void find_first_proof() {
    const ProofState found = oracle_.ask(board_).state;
    if (found.proven()) take_proof(found.plies);
    if (found.disproven() && found.plies == kAnyLength) solution_.result = Solution::kNoMate;
  }

  bool shorten_within(Budget::Part part) {
    return request_.shortening_seconds <= 0 || budget_.run(
                                                   "shortening", [&] { shorten(); }, part);
  }

  void shorten() {
    for (ProofState found; (found = oracle_.ask(board_, solution_.at_most - 2).state).proven();) {
      take_proof(found.plies);
    }
    solution_.moves = oracle_.strict_line(board_, solution_.at_most);
    solution_.shortest = true;
  }

  Oracle oracle_;
  Budget& budget_;
  const Board& board_;
  const Request& request_;
  Solution solution_;
};

bool has_a_target(const Board& board) { return board.king(~board.side()) != kNoSquare; }

Solution no_mate() {
  Solution solution;
  solution.result = Solution::kNoMate;
  solution.study.has_no_mate = true;
  return solution;
}

}  // namespace

std::string_view to_string(Solution::Result result) {
  return result == Solution::kMate ? "mate" : result == Solution::kNoMate ? "nomate" : "timeout";
}

Hand left_in_hand(Board board, const Solution& solution) {
  if (solution.study.answer) return solution.study.answer->left_in_hand;
  return boards_along(board, solution.moves).back().hand(board.side());
}

std::vector<Move> undecided_first_moves(const Board& board, const Solution& solution) {
  if (solution.study.answer || solution.moves.empty()) {
    return solution.study.first_moves(Truth::kUnsettled);
  }
  std::vector<Move> checks = checks_of(board);
  std::erase(checks, solution.moves.front());
  return checks;
}

Board with_full_hand(Board board, Color defender) {
  board.set_hand(defender, Hand{});
  give_spare_pieces(board, defender);
  return board;
}

Budget Solver::begin(const Request& request) {
  pool_.begin_problem(request.keeps_table);
  return Budget({request.seconds, request.nodes, request.is_stopped, request.progress});
}

Solution Solver::solve(const Board& board, const Request& request) {
  if (!has_a_target(board)) return no_mate();
  Budget budget = begin(request);
  Solution solution = Attempt({pool_, budget, {board.side()}}, budget, board, request).run();
  static_cast<Spent&>(solution) = spent(budget);
  return solution;
}

Solution Solver::find_threat(const Board& board, const Request& request) {
  return in_check(board) ? no_mate() : solve(after_passing(board), request);
}

Defence Solver::defend(const Board& board, const Request& request) {
  Budget budget = begin(request);
  const Oracle strict(pool_, budget, {~board.side()});
  LineFinder finder(strict.counting(Futility::kAll));
  Defence defence;
  if (const std::vector<Move> evasions = evasions_of(board); !evasions.empty()) {
    defence.moves.push_back(evasions.front());
  }
  budget.run_rounds("defending", [&](std::uint64_t effort) {
    const Answer answer = strict.try_to_ask(board, kMaxPlies, effort);
    if (!answer.state.proven()) {
      defence.moves.assign(1, answer.move);
      defence.settled = answer.state.plies == kAnyLength;
      if (defence.settled) defence.result = Solution::kNoMate;
      return answer.state.settled();
    }
    if (defence.result != Solution::kMate) {
      budget.finish([&] { defence.moves = strict.proof_line(board, answer.state.plies); });
      defence.result = Solution::kMate;
    }
    finder.begin_round(effort);
    Line line = finder.best_line(board);
    defence.moves = std::move(line.moves);
    return defence.settled = line.settled;
  });
  static_cast<Spent&>(defence) = spent(budget);
  return defence;
}

JudgedSolution Solver::judge(const Board& board, std::span<const Move> moves,
                             const Request& request) {
  Budget budget = begin(request);
  LineFinder finder({pool_, budget, {board.side(), Futility::kAll}});
  Judgement judgement = judge_form(board, moves);
  budget.run_rounds("judging", [&](std::uint64_t effort) {
    finder.begin_round(effort);
    judgement = mate::judge(finder, board, moves);
    return judgement.settled;
  });
  return {judgement, spent(budget)};
}

SolvedBrinkmate Solver::find_brinkmate(const Board& board, int plies, const Request& request,
                                       int mate_plies) {
  Budget budget = begin(request);
  Brinkmate found;
  found.result = Brinkmate::kNone;
  if (has_a_target(board)) {
    found = mate::find_brinkmate({pool_, budget, {board.side()}}, budget, board, plies, mate_plies);
  }
  return {std::move(found), spent(budget)};
}

}  // namespace yomikiri::mate
