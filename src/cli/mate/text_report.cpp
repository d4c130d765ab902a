#include <fmt/core.h>

#include "base/text.h"
#include "cli/mate/reports.h"
#include "kifu/notation.h"
#include "shogi/moves/legal_move.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

// A position in a line, with what 同 refers to there.
struct LinePoint {
  Board board;
  Square previous = kNoSquare;

  LinePoint after(std::span<const Move> moves) const {
    return {mate::boards_along(board, moves).back(), moves.empty() ? previous : moves.back().to()};
  }
  std::string text(std::span<const Move> moves) const {
    return kifu::ki2_line_text(board, moves, previous);
  }
  std::string text(Move move) const { return kifu::ki2_move_text(board, move, previous); }
};

std::string plies_text(std::size_t plies) {
  return fmt::format("{} {}", plies, plies == 1 ? "ply" : "plies");
}

std::string leftover_text(Hand hand) {
  return hand.empty() ? "nothing left in hand" : japanese::hand_text(hand) + " left in hand";
}

void print_heading(const std::string& name, std::string_view result, const mate::Spent& spent) {
  fmt::print("{}{}{} ({} nodes, {:.2f} s)\n", printable(name), name.empty() ? "" : ": ", result,
             group_digits(spent.nodes), spent.seconds);
}

void print_both_notations(const LinePoint& start, std::span<const Move> moves) {
  fmt::print("  {}\n  {}\n", start.text(moves), to_usi(moves));
}

void print_alternatives(const LinePoint& start, std::span<const Move> answer,
                        const std::vector<mate::Alternative>& alternatives) {
  constexpr auto kTitles = std::to_array<std::string_view>(
      {"Checks that time did not settle", "Cooks (余詰)", "Detours (迂回手順)",
       "Other orders (手順前後)", "Free choices of promotion or distance (非限定)",
       "Other mates from the last move (最終手余詰)"});
  using enum mate::Alternative::Kind;
  for (const auto kind : {kCook, kOrder, kDetour, kFreeChoice, kLastMove, kUnsettled}) {
    int last_ply = 0;
    for (const mate::Alternative& other : alternatives) {
      if (other.kind != kind) continue;
      if (last_ply == 0) fmt::print("{}:", kTitles[kind]);
      if (other.ply != last_ply || kind != kUnsettled) fmt::print("\n  ply {}:", other.ply);
      last_ply = other.ply;
      fmt::print(" {}", start.after(answer.first(other.ply - 1)).text(other.moves));
      if (kind == kUnsettled) continue;
      fmt::print(" ({}{})", plies_text(other.length()), other.shortest ? "" : ", not settled");
    }
    if (last_ply != 0) fmt::print("\n");
  }
}

// `line` is played from `start`, and its first move is at `first_ply`. Returns how many were left
// out.
int print_variations(const LinePoint& start, std::span<const Move> line, int first_ply,
                     const std::vector<mate::Variation>& variations, int depth) {
  int left_out = 0;
  for (const mate::Variation& variation : variations) {
    if (depth > 1 && variation.moves.size() == 2) {
      ++left_out;
      continue;
    }
    const LinePoint point = start.after(line.first(variation.ply - first_ply));
    fmt::print("{:{}}ply {}: {} ({}, {})\n", "", 2 * depth, variation.ply,
               point.text(variation.moves), plies_text(variation.length()),
               leftover_text(variation.left_in_hand));
    left_out +=
        print_variations(point, variation.moves, variation.ply, variation.variations, depth + 1);
  }
  return left_out;
}

void print_tree(const LinePoint& start, std::span<const Move> answer,
                const mate::VariationTree& tree) {
  if (!tree.variations.empty()) fmt::print("Variations (変化):\n");
  if (const int left_out = print_variations(start, answer, 1, tree.variations, 1)) {
    fmt::print("  Within these, {} more mated at once; -o saves all.\n", left_out);
  }
  if (tree.is_cut) fmt::print("  The most deeply nested are left out.\n");
  if (!tree.settled) fmt::print("Time did not settle all the variations.\n");
}

void print_pieces(std::string_view title, const Board& board, const std::vector<Square>& squares) {
  if (squares.empty()) return;
  fmt::print("{}:", title);
  for (const Square square : squares) {
    const Piece piece = board.at(square);
    fmt::print(" {}{}{}", japanese::side_mark(color_of(piece)), japanese::square_name(square),
               japanese::piece_name(type_of(piece)));
  }
  fmt::print("\n");
}

void print_answer(const LinePoint& start, const mate::Study& study) {
  if (!study.answer) {
    fmt::print("There was no time to leave out futile interpositions.\n");
    return;
  }
  const mate::Line& answer = *study.answer;
  fmt::print("Answer: {}, {}{}\n", plies_text(answer.moves.size()),
             leftover_text(answer.left_in_hand),
             answer.settled ? "" : "; time did not settle whether it is the best");
  print_both_notations(start, answer.moves);
  for (const mate::Futility futility : study.conventions) {
    fmt::print("  This length counts as futile {}. Conventions vary.\n",
               futility == mate::Futility::kAll
                   ? "a piece that moves between and is just taken"
                   : "a drop that another piece than the checker takes");
  }
  const auto is_clean = [](const mate::Variation& variation) {
    return variation.left_in_hand.empty();
  };
  if ((!answer.settled || !study.flaws().empty()) &&
      std::ranges::any_of(study.variations.variations, is_clean)) {
    fmt::print(
        "  A classical work may mean a shorter variation that leaves nothing in hand (変長).\n");
  }
  print_tree(start, answer.moves, study.variations);
  print_alternatives(start, answer.moves, study.alternatives);
  print_pieces("Pieces that are not needed (飾り駒)", start.board, study.unneeded_pieces);
  print_pieces("Pieces whose need time did not settle", start.board, study.undecided_pieces);
}

void print_refutations(const LinePoint& start, const std::vector<mate::Refutation>& refutations) {
  fmt::print("{}\n", refutations.empty() ? "There is no check." : "Each check and its defence:");
  for (const auto& [check, defence] : refutations) {
    fmt::print("  {}\n", defence ? start.text(std::array{check, defence})
                                 : start.text(check) + " (no time to find it)");
  }
}

void print_soundness(const mate::Study& study) {
  const std::optional<bool> sound = study.is_sound();
  std::string text = !sound ? "not settled; give it more --time" : *sound ? "sound" : "flawed";
  for (std::string_view separator = ": "; const std::string_view flaw : study.flaws()) {
    text += std::exchange(separator, ", and ");
    text += flaw == "cook"      ? "it has a cook"
            : flaw == "no-mate" ? "there is no mate"
                                : "pieces are left in hand";
  }
  fmt::print("Verdict: {}\n", text);
}

void print_solution(const std::string& name, const LinePoint& start, const mate::Solution& solution,
                    bool composer) {
  std::string result(to_string(solution.result));
  if (solution.result == mate::Solution::kMate) {
    result = fmt::format("mate in {}{}, {}", solution.moves.size(),
                         composer ? " with every interposition" : "",
                         solution.shortest ? "proved shortest" : "not proved shortest");
    if (solution.at_most > std::ssize(solution.moves)) {
      result += fmt::format("; no defence lasts beyond {}", solution.at_most);
    }
  }
  print_heading(name, result, solution);
  const bool has_answer = composer && solution.study.answer;
  if (!solution.moves.empty() && !has_answer) print_both_notations(start, solution.moves);
  if (!composer) return;
  if (solution.result == mate::Solution::kMate) print_answer(start, solution.study);
  if (solution.study.has_no_mate) print_refutations(start, solution.study.refutations);
  print_soundness(solution.study);
}

void print_brinkmate(const std::string& name, const LinePoint& start,
                     const mate::SolvedBrinkmate& found) {
  if (found.result == mate::Brinkmate::kFound) {
    print_heading(name,
                  fmt::format("brinkmate in {}, {}proved shortest", found.moves.size(),
                              found.shortest ? "" : "not "),
                  found);
    print_both_notations(start, found.moves);
    const LinePoint passed{mate::after_passing(start.after(found.moves).board)};
    fmt::print("  It threatens {}\n", passed.text(found.threat));
  } else {
    print_heading(name, found.result == mate::Brinkmate::kNone ? "no brinkmate" : "timeout", found);
  }
  if (found.has_mate) fmt::print("  There is also a mate by checks alone.\n");
}

std::string fault_text(const LinePoint& start, std::span<const Move> written,
                       const mate::Judgement& judgement) {
  const LinePoint point = start.after(written.first(judgement.ply - 1));
  const Move better = judgement.better;
  if (judgement.fault == mate::Judgement::kUnfinished) {
    return "it ends before the mate" + (better ? "; there is still " + point.text(better) : "");
  }
  const Move move = written[judgement.ply - 1];
  if (judgement.fault == mate::Judgement::kIllegal) {
    return fmt::format("{} is illegal: {}", to_usi(move),
                       why_illegal(point.board, move).value_or(""));
  }
  const std::string played = point.text(move);
  const std::string other =
      better && judgement.fault != mate::Judgement::kNoMate ? point.text(better) : "";
  switch (judgement.fault) {
    case mate::Judgement::kNoCheck:
      return played + " is no check";
    case mate::Judgement::kNoMate:
      return fmt::format("{} fails to {}", played, point.after(std::array{move}).text(better));
    case mate::Judgement::kSlowerMate:
      return fmt::format("{} does not mate as soon as {}", played, other);
    case mate::Judgement::kFutile:
      return played + " is a futile interposition";
    case mate::Judgement::kShorterDefence:
      return fmt::format("{} does not last as long as {}; only classical works allow that (変長)",
                         played, other);
    default:
      return fmt::format("{} leaves a piece in hand, and {} does not", played, other);
  }
}

void print_judgement(const std::string& name, const LinePoint& start, std::span<const Move> written,
                     const mate::JudgedSolution& judgement) {
  const bool is_wrong = judgement.verdict == mate::Judgement::kWrong;
  print_heading(name,
                is_wrong ? fmt::format("wrong at ply {}: {}", judgement.ply,
                                       fault_text(start, written, judgement))
                : judgement.verdict == mate::Judgement::kRight
                    ? "right"
                    : "timeout: no fault was found, but not every move is proved best",
                judgement);
}

}  // namespace

void print_solved_problem(const workflows::SolvedProblem& solved, bool composer) {
  const std::string& name = solved.problem.name;
  const LinePoint start{solved.problem.setup.value_or(Setup{}).board};
  if (solved.judgement) print_judgement(name, start, solved.written, *solved.judgement);
  if (solved.solution) print_solution(name, start, *solved.solution, composer);
  if (solved.brinkmate) print_brinkmate(name, start, *solved.brinkmate);
  std::fflush(stdout);
}

}  // namespace yomikiri::cli
