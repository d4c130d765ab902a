#include "mate/composer/needed_pieces.h"

#include "mate/composer/judge.h"
#include "shogi/rules/piece_set.h"

namespace yomikiri::mate {
namespace {

// A defender who holds all the remaining pieces gets this one too.
Board without_piece(const Board& board, Square square) {
  const Color defender = ~board.side();
  Board filled = board;
  give_spare_pieces(filled, defender);
  Board fewer = board;
  fewer.take(square);
  if (filled == board) give_spare_pieces(fewer, defender);
  return fewer;
}

// Whether `now` mates, or is a cook, only since the piece has gone.
Truth is_worse(const Alternative& now, std::span<const Alternative> before) {
  const auto same = std::ranges::find_if(before, [&](const Alternative& other) {
    return other.ply == now.ply && other.moves.front() == now.moves.front();
  });
  if (same == before.end()) return now.mates;
  if (same->kind == Alternative::kCook) return Truth::kNo;
  if (same->kind == Alternative::kUnsettled || now.kind == Alternative::kUnsettled) {
    return Truth::kUnsettled;
  }
  return now.kind == Alternative::kCook ? Truth::kYes : Truth::kNo;
}

}  // namespace

Truth is_needed(LineFinder& finder, const Board& board, Square square, std::span<const Move> answer,
                std::span<const Alternative> alternatives) {
  const Color attacker = board.side();
  const Board fewer = without_piece(board, square);
  if (in_check(fewer, ~attacker) || judge_form(fewer, answer).ply != 0) return Truth::kYes;
  if (boards_along(fewer, answer).back().hand(attacker) !=
      boards_along(board, answer).back().hand(attacker)) {
    return Truth::kYes;
  }
  const Judgement judgement = judge(finder, fewer, answer);
  if (judgement.verdict == Judgement::kWrong) return Truth::kYes;

  const AlternativeFinder others(finder.oracle(), fewer, answer);
  std::vector<Alternative> now = others.candidates();
  others.classify(now, finder.effort());
  Truth needed = judgement.verdict == Judgement::kRight ? Truth::kNo : Truth::kUnsettled;
  for (const Alternative& other : now) needed = std::max(needed, is_worse(other, alternatives));
  return needed;
}

}  // namespace yomikiri::mate
