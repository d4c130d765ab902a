#include "perft/kernel/defence.h"

#include "shogi/moves/movegen.h"

namespace yomikiri::perft {
namespace {

Bitboard lines_aimed_at(const Board& board, Color by, Square target) {
  Bitboard squares{};
  for (const Square slider : board.aimed_sliders(by, target)) squares |= between(slider, target);
  return squares;
}

Bitboard lines_around(const Board& board, Color by, Square king) {
  Bitboard squares = lines_aimed_at(board, by, king);
  for (const Square flight : king_attacks(king).without(board.pieces(~by))) {
    squares |= lines_aimed_at(board, by, flight);
  }
  return squares;
}

bool can_interpose(const Board& board, Bitboard gap) {
  if (gap.empty()) return false;
  const Hand hand = board.hand(board.side());
  return hand.has(kGold) || hand.has(kSilver) || hand.has(kBishop) || hand.has(kRook) ||
         !MoveList(board).empty();
}

}  // namespace

Defence find_defence(const Board& board, Color attacker, Move check, bool watch) {
  Board after = board;
  after.set_side(attacker);
  after.play(check);
  const Color defender = ~attacker;
  const Square king = after.king(defender);
  const Bitboard occupied = after.occupied();
  const auto around = [&] { return watch ? lines_around(after, attacker, king) : Bitboard{}; };

  for (const Square flight : king_attacks(king).without(after.pieces(defender))) {
    if (after.attackers(attacker, flight, occupied ^ only(king)).empty()) {
      return {Defence::kFirm, lines_aimed_at(after, attacker, flight), only(flight)};
    }
  }
  const KingSafety safety = king_safety(after, defender);
  if (safety.checkers.has_several()) return {Defence::kNone, {}, around()};

  // A pinned piece stays on its line, which never holds the checker.
  const Square checker = safety.checkers.first();
  const Bitboard captors =
      after.attackers(defender, checker, occupied).without(safety.shields | only(king));
  if (captors) {
    const Square captor = captors.first();
    return {Defence::kFirm, only(captor) | lines_aimed_at(after, attacker, king),
            between(captor, checker)};
  }
  const Bitboard gap = between(king, checker);
  if (gap && can_always_interpose(after.hand(defender))) return {Defence::kFirm, {}, gap};
  if (can_interpose(after, gap)) return {Defence::kFragileInterposition, {}, {}};
  if (gap) return {Defence::kFragileNone, {}, {}};
  return {Defence::kNone, {}, around() | safety.checkers, safety.checkers};
}

}  // namespace yomikiri::perft
