#include "yomikiri/mate.h"

#include <fmt/core.h>

#include <algorithm>

#include "api/access.h"
#include "base/os/machine.h"
#include "base/text.h"
#include "mate/solver.h"

namespace yomikiri {
namespace {

mate::Solver solver_for(const MateOptions& options) {
  return {std::max(options.threads, 1),
          affordable_bytes(std::max<std::size_t>(options.hash_mib, 1))};
}

mate::Request request_for(const MateOptions& options) {
  mate::Request request;
  request.seconds = options.seconds;
  if (!options.shorten) request.shortening_seconds = 0;
  if (options.nodes > 0) request.nodes = options.nodes;
  request.is_stopped = options.is_stopped;
  return request;
}

enum class ToMove { kAttacker, kDefender };

Board problem_board(const Position& position, const MateOptions& options, ToMove to_move) {
  const Board& board = PositionAccess::game(position).board();
  const Color defender = to_move == ToMove::kDefender ? board.side() : ~board.side();
  return options.fill_hand ? mate::with_full_hand(board, defender) : board;
}

MateResult::Verdict public_verdict(mate::Solution::Result result) {
  using Verdict = MateResult::Verdict;
  return result == mate::Solution::kMate     ? Verdict::kMate
         : result == mate::Solution::kNoMate ? Verdict::kNoMate
                                             : Verdict::kTimeout;
}

MateResult public_mate(const mate::Solution& solution) {
  return {public_verdict(solution.result), usi_words(solution.moves), solution.shortest,
          solution.nodes};
}

std::map<Position::PieceType, int> public_hand(Hand hand) {
  std::map<Position::PieceType, int> counts;
  for (const PieceType type : kHandTypes) {
    if (hand.has(type)) counts[public_type(type)] = hand.count(type);
  }
  return counts;
}

std::vector<MateVariation> public_variations(const std::vector<mate::Variation>& variations) {
  std::vector<MateVariation> all;
  all.reserve(variations.size());
  for (const mate::Variation& variation : variations) {
    all.push_back({variation.ply, usi_words(variation.moves), variation.length(),
                   public_hand(variation.left_in_hand), public_variations(variation.variations)});
  }
  return all;
}

std::string usi_or_empty(Move move) { return move ? to_usi(move) : ""; }

void add_study(const mate::Study& study, MateResult& result) {
  if (study.answer) {
    result.composer_moves = usi_words(study.answer->moves);
    result.composer_settled = study.answer->settled;
  }
  result.other_first_moves = usi_words(study.first_moves(mate::Truth::kYes));
  result.variations = public_variations(study.variations.variations);
  for (const mate::Alternative& other : study.alternatives) {
    (other.kind == mate::Alternative::kCook ? result.cooks : result.alternatives)
        .push_back({other.ply, usi_words(other.moves), other.length(),
                    std::string(to_string(other.kind))});
  }
  result.sound = study.is_sound();
  for (const std::string_view flaw : study.flaws()) result.flaws.emplace_back(flaw);
  for (const mate::Futility futility : study.conventions) {
    result.conventions.emplace_back(mate::convention_name(futility));
  }
  for (const Square square : study.unneeded_pieces) {
    result.unneeded_pieces.push_back({file_of(square) + 1, rank_of(square) + 1});
  }
  for (const auto& [check, defence] : study.refutations) {
    result.refutations.push_back({to_usi(check), usi_or_empty(defence)});
  }
}

}  // namespace

MateResult solve_mate(const Position& position, const MateOptions& options) {
  const Board board = problem_board(position, options, ToMove::kAttacker);
  mate::Request request = request_for(options);
  request.for_composer = options.for_composer;
  const mate::Solution solution = solver_for(options).solve(board, request);
  MateResult result = public_mate(solution);
  if (!options.for_composer) return result;
  add_study(solution.study, result);
  if (result.verdict != MateResult::Verdict::kMate) return result;
  result.left_in_hand = public_hand(mate::left_in_hand(board, solution));
  result.undecided_first_moves = usi_words(mate::undecided_first_moves(board, solution));
  return result;
}

MateResult find_mate_threat(const Position& position, const MateOptions& options) {
  const Board board = problem_board(position, options, ToMove::kDefender);
  return public_mate(solver_for(options).find_threat(board, request_for(options)));
}

MateDefence defend_mate(const Position& position, const MateOptions& options) {
  if (!position.in_check()) throw InputError("the side to move is not in check");
  const Board board = problem_board(position, options, ToMove::kDefender);
  const mate::Defence defence = solver_for(options).defend(board, request_for(options));
  return {public_verdict(defence.result), usi_words(defence.moves), defence.settled, defence.nodes};
}

SolutionVerdict check_mate_solution(const Position& problem, const std::vector<std::string>& moves,
                                    const MateOptions& options) {
  std::vector<Move> written;
  for (const std::string& text : moves) {
    const std::optional<Move> move = parse_usi_move(text);
    if (!move) {
      throw InputError(fmt::format("move {}, {}, is no USI move", written.size() + 1, quote(text)));
    }
    written.push_back(*move);
  }
  const Board board = problem_board(problem, options, ToMove::kAttacker);
  const mate::Judgement judged = solver_for(options).judge(board, written, request_for(options));
  using Verdict = SolutionVerdict::Verdict;
  return {judged.verdict == mate::Judgement::kRight   ? Verdict::kRight
          : judged.verdict == mate::Judgement::kWrong ? Verdict::kWrong
                                                      : Verdict::kTimeout,
          judged.ply, std::string(to_string(judged.fault)), usi_or_empty(judged.better)};
}

BrinkmateResult solve_brinkmate(const Position& position, int plies, const MateOptions& options) {
  if (plies < 1 || plies > mate::kMaxBrinkmatePlies) {
    throw InputError(
        fmt::format("a brinkmate takes 1 to {} plies, not {}", mate::kMaxBrinkmatePlies, plies));
  }
  const Board board = problem_board(position, options, ToMove::kAttacker);
  const mate::SolvedBrinkmate found =
      solver_for(options).find_brinkmate(board, plies, request_for(options));
  using Verdict = BrinkmateResult::Verdict;
  return {found.result == mate::Brinkmate::kFound  ? Verdict::kBrinkmate
          : found.result == mate::Brinkmate::kNone ? Verdict::kNone
                                                   : Verdict::kTimeout,
          usi_words(found.moves),
          usi_words(found.threat),
          found.shortest,
          found.has_mate,
          found.nodes};
}

}  // namespace yomikiri
