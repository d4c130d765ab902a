#include "mate/composer/judge.h"

#include "shogi/moves/movegen.h"

namespace yomikiri::mate {
namespace {

constexpr Judgement kRightMove{.verdict = Judgement::kRight, .settled = true};

Judgement wrong(Judgement::Fault fault, Move better = {}) {
  return {Judgement::kWrong, 0, fault, better, true};
}

// `leaves_a_piece` is said of the written solution.
Judgement judge_check(LineFinder& finder, const Board& board, Move check, bool leaves_a_piece) {
  constexpr std::uint64_t kEffortToTellWhy = 100'000;
  const Oracle strict = finder.oracle().counting(Futility::kNone);
  const std::uint64_t effort = finder.effort();
  const Board checked = board.after(check);
  const Truth mates = strict.mates(checked, kMaxPlies, effort);
  if (mates == Truth::kNo) return wrong(Judgement::kNoMate, strict.ask(checked).move);
  if (strict.mates(board, kMaxPlies, effort) != Truth::kYes) return {};

  const Line best = finder.best_line(board);
  const Truth is_as_fast = finder.oracle().mates(checked, best.plies - 1, effort);
  if (is_as_fast == Truth::kYes && best.settled) {
    if (!leaves_a_piece || !best.left_in_hand.empty()) return kRightMove;
    const Line own = finder.best_line(checked, best.plies - 1);
    if (own.left_in_hand.empty()) return kRightMove;
    return own.settled ? wrong(Judgement::kLeftInHand, best.moves.front()) : Judgement{};
  }
  if (is_as_fast != Truth::kNo) return {};
  Judgement slower = wrong(Judgement::kSlowerMate, best.moves.front());
  slower.settled = mates == Truth::kYes || effort > kEffortToTellWhy;
  return slower;
}

// No `evasion` is the end of the solution. A check that does not mate is the attacker's fault.
Judgement judge_evasion(LineFinder& finder, const Board& board, Move evasion, bool leaves_a_piece) {
  const Oracle& oracle = finder.oracle();
  if (!evasion && oracle.mates_within(board, 0)) return kRightMove;
  if (oracle.counting(Futility::kNone).mates(board, kMaxPlies, finder.effort()) != Truth::kYes) {
    return evasion ? Judgement{} : wrong(Judgement::kUnfinished);
  }
  const Line best = finder.best_line(board);
  if (best.moves.empty()) return wrong(Judgement::kFutile);
  const Move better = best.moves.front();
  if (!evasion) return wrong(Judgement::kUnfinished, better);
  if (!best.settled) return {};
  if (evasion == better) return kRightMove;

  const Truth futile = std::min(finder.is_futile(board, evasion, best.plies),
                                !finder.is_futile(board, better, best.plies));
  if (futile == Truth::kYes) return wrong(Judgement::kFutile, better);
  const Line own = finder.line_from(board, evasion, best.plies);
  if (own.plies < best.plies) return wrong(Judgement::kShorterDefence, better);
  if (!own.settled || futile == Truth::kUnsettled) return {};
  const bool is_a_variation =
      best.left_in_hand.empty() &&
      (!own.left_in_hand.empty() || (leaves_a_piece && own.sparing && !best.sparing));
  return is_a_variation ? wrong(Judgement::kLeftInHand, better) : kRightMove;
}

}  // namespace

std::string_view to_string(Judgement::Verdict verdict) {
  return std::to_array<std::string_view>({"right", "wrong", "timeout"})[verdict];
}

std::string_view to_string(Judgement::Fault fault) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"", "illegal", "no-check", "no-mate", "slower-mate",
                                       "futile", "shorter-defence", "left-in-hand", "unfinished"});
  return kNames[fault];
}

Judgement judge_form(Board board, std::span<const Move> moves) {
  for (int ply = 1; ply <= std::ssize(moves); ++ply) {
    if (!is_legal(board, moves[ply - 1])) return {Judgement::kWrong, ply, Judgement::kIllegal};
    board.play(moves[ply - 1]);
    if (ply % 2 == 1 && !in_check(board)) return {Judgement::kWrong, ply, Judgement::kNoCheck};
  }
  return {};
}

Judgement judge(LineFinder& finder, const Board& start, std::span<const Move> moves) {
  Judgement first = judge_form(start, moves);
  const int playable = first.ply == 0 ? static_cast<int>(moves.size()) : first.ply - 1;
  const std::vector<Board> boards = boards_along(start, moves.first(playable));
  if (first.ply == 0) {
    first = playable % 2 == 0 ? wrong(Judgement::kUnfinished)
                              : judge_evasion(finder, boards.back(), Move{}, false);
    if (first.verdict == Judgement::kWrong) first.ply = playable + 1;
  }
  const bool leaves_a_piece = first.ply == 0 && !boards.back().hand(start.side()).empty();
  first.settled = true;
  // From the end: each proof then serves the one before it.
  for (int ply = playable; ply >= 1; --ply) {
    const Judgement here = (ply % 2 == 1 ? judge_check : judge_evasion)(
        finder, boards[ply - 1], moves[ply - 1], leaves_a_piece);
    if (here.verdict == Judgement::kTimeout) first.settled = false;
    if (here.verdict != Judgement::kWrong) continue;
    first = here;
    first.ply = ply;
  }
  if (first.verdict == Judgement::kRight && !first.settled) first.verdict = Judgement::kTimeout;
  return first;
}

}  // namespace yomikiri::mate
