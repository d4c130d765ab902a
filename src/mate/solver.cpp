#include "mate/solver.h"

#include "base/stopwatch.h"
#include "mate/check_moves.h"
#include "mate/oracle.h"
#include "shogi/rules/piece_set.h"

namespace yomikiri::mate {
namespace {

// Reading a line takes next to no search, unless the table has forgotten part of the proof.
constexpr std::uint64_t kNodesForALine = 200'000;

class Attempt {
 public:
  Attempt(ThreadPool& pool, const Board& board, const Request& request)
      : pool_(pool),
        board_(board),
        request_(request),
        oracle_(pool, board.side(), [this](std::uint64_t nodes) { return keep_going(nodes); }) {}

  Solution run() {
    try_until(request_.seconds, [&] { find_first_proof(); });
    if (solution_.result == Solution::kMate) {
      // What composers ask for needs some of the time too.
      const double share = (request_.seconds - clock_.seconds()) / (request_.for_composer ? 2 : 1);
      if (request_.shortening_seconds > 0) {
        try_until(clock_.seconds() + std::min(share, request_.shortening_seconds),
                  [&] { shorten(); });
      }
      if (request_.for_composer) serve_composer();
    }
    solution_.nodes = pool_.nodes();
    solution_.seconds = clock_.seconds();
    return solution_;
  }

 private:
  bool keep_going(std::uint64_t nodes) {
    const double seconds = clock_.seconds();
    if (request_.progress) {
      request_.progress({stage_, "nodes", seconds / request_.seconds, static_cast<double>(nodes)});
    }
    if (nodes < grace_nodes_) return true;
    return seconds < deadline_ && nodes < request_.nodes &&
           !(request_.is_stopped && request_.is_stopped());
  }

  // Whether `step` came to its end.
  bool try_until(double deadline, const std::function<void()>& step) {
    deadline_ = deadline;
    grace_nodes_ = 0;
    try {
      step();
      return true;
    } catch (const OutOfTime&) {
      return false;
    }
  }

  void take_proof(int plies) {
    grace_nodes_ = pool_.nodes() + kNodesForALine;
    solution_.moves = oracle_.proof_line(board_, plies);
    grace_nodes_ = 0;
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

  void shorten() {
    stage_ = "shortening";
    for (ProofState found; (found = oracle_.ask(board_, solution_.at_most - 2).state).proven();) {
      take_proof(found.plies);
    }
    solution_.moves = oracle_.strict_line(board_, solution_.at_most);
    solution_.shortest = true;
  }

  void serve_composer() {
    stage_ = "composer's line";
    const auto part_of_the_rest = [this](std::ptrdiff_t parts) {
      return clock_.seconds() + (request_.seconds - clock_.seconds()) / static_cast<double>(parts);
    };
    try_until(part_of_the_rest(2),
              [&] { solution_.composer_moves = oracle_.composer_line(board_); });

    stage_ = "other first moves";
    std::array<Move, kMaxMoves> checks;
    const Move* end = generate_checks(board_, checks.data());
    for (const Move* check = checks.data(); check != end; ++check) {
      if (*check == solution_.moves.front()) continue;
      const bool decided = try_until(part_of_the_rest(end - check), [&] {
        if (oracle_.mates_within(board_.after(*check), kMaxPlies)) {
          solution_.other_first_moves.push_back(*check);
        }
      });
      if (!decided) solution_.undecided_first_moves.push_back(*check);
    }
  }

  ThreadPool& pool_;
  const Board& board_;
  const Request& request_;
  Oracle oracle_;
  Stopwatch clock_;
  double deadline_ = 0;
  std::uint64_t grace_nodes_ = 0;  // No limit applies until so many are searched
  std::string_view stage_ = "solving";
  Solution solution_;
};

}  // namespace

std::string_view to_string(Solution::Result result) {
  return result == Solution::kMate ? "mate" : result == Solution::kNoMate ? "nomate" : "timeout";
}

Hand left_in_hand(Board board, const Solution& solution) {
  const Color attacker = board.side();
  for (const Move move : solution.composer_moves.value_or(solution.moves)) board.play(move);
  return board.hand(attacker);
}

Board with_full_hand(Board board) {
  board.set_hand(~board.side(), Hand{});
  give_spare_pieces(board, ~board.side());
  return board;
}

Solution Solver::solve(const Board& board, const Request& request) {
  if (board.king(~board.side()) == kNoSquare) {
    Solution solution;
    solution.result = Solution::kNoMate;
    return solution;
  }
  pool_.begin_problem(request.keeps_table);
  return Attempt(pool_, board, request).run();
}

Solution Solver::find_threat(const Board& board, const Request& request) {
  Solution none;
  none.result = Solution::kNoMate;
  Board passed = board;
  passed.set_side(~board.side());
  return in_check(board) ? none : solve(passed, request);
}

}  // namespace yomikiri::mate
