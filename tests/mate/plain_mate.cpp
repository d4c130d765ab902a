#include "mate/plain_mate.h"

#include <algorithm>

#include "mate/brinkmate.h"
#include "mate/composer/line_finder.h"
#include "shogi/rules/piece_set.h"
#include "shogi/rules/validate.h"

namespace yomikiri::mate {

// A hand is barred with all that it covers.
bool PlainSearch::is_barred(const Board& board, Color attacker) const {
  for (const Board& other : barred) {
    Board alike = board;
    for (const Color color : kColors) alike.set_hand(color, other.hand(color));
    if (alike == other && other.hand(attacker).covers(board.hand(attacker))) return true;
  }
  return false;
}

bool PlainSearch::mates(const Board& board, int plies) const {
  if (plies < 1 || is_barred(board, board.side())) return false;
  for (const Move check : checks_of(board)) {
    if (is_mated(board.after(check), plies - 1)) return true;
  }
  return false;
}

bool PlainSearch::is_mated(const Board& board, int plies) const {
  if (is_barred(board, ~board.side())) return false;
  for (const Move reply : MoveList(board)) {
    if (!mates(board.after(reply), plies - 1) && !is_futile(board, reply, plies)) return false;
  }
  return true;
}

bool PlainSearch::is_futile(const Board& board, Move reply, int plies) const {
  const Color defender = board.side();
  const Square king = board.king(defender);
  if (!skips_futile || board.at(reply.to()) != kNoPiece || reply.vacated() == king) return false;
  const Board blocked = board.after(reply);
  if (is_barred(blocked, ~defender)) return false;
  for (const Move check : checks_of(blocked)) {
    Board taken = blocked.after(check);
    if (check.to() != reply.to() || !king_safety(taken, defender).checkers.contains(check.to())) {
      continue;
    }
    taken.set_hand(~defender, blocked.hand(~defender));
    add_to_hand(taken, defender, unpromoted(type_of(blocked.at(check.to()))), 1);
    if (is_mated(taken, plies)) return true;
  }
  return false;
}

bool plainly_threatens(const Board& board, int plies) {
  return !in_check(board) && PlainSearch{}.mates(after_passing(board), plies);
}

bool plainly_brinkmates_by(const Board& board, Move move, int plies) {
  const Board after = board.after(move);
  if (in_check(after) ? plies == 1 || PlainSearch{}.is_mated(after, kMatePlies + 1)
                      : !plainly_threatens(after, kMatePlies)) {
    return false;
  }
  for (const Move defence : MoveList(after)) {
    const Board next = after.after(defence);
    if (!PlainSearch{}.mates(next, kMatePlies) && !plainly_brinkmates(next, plies - 2))
      return false;
  }
  return true;
}

bool plainly_brinkmates(const Board& board, int plies) {
  return plies > 0 && std::ranges::any_of(MoveList(board), [&](Move move) {
           return plainly_brinkmates_by(board, move, plies);
         });
}

bool replays_to_mate(Board board, std::span<const Move> line, PlainSearch plain) {
  const Color attacker = board.side();
  for (const Move move : line) {
    if (!MoveList(board).contains(move)) return false;
    board.play(move);
    if (board.side() != attacker && !in_check(board)) return false;
  }
  return board.side() != attacker && plain.is_mated(board, 0);
}

Board small_problem(Random& random) {
  const auto below = [&](int bound) { return static_cast<int>(random.below(bound)); };
  for (;;) {
    Board board;
    const auto scatter = [&](Color color, PieceType type, int files, int ranks) {
      const int file = below(files);
      const Square square = square_at(file, below(ranks));
      if (board.at(square) == kNoPiece) board.put(make_piece(color, type), square);
    };
    const auto any_type = [&] { return kHandTypes[below(7)]; };
    scatter(kWhite, kKing, 3, 2);
    if (below(8) == 0) scatter(kBlack, kKing, 5, 6);
    for (int left = 2 + below(2); left > 0; --left) {
      const PieceType type = any_type();
      scatter(kBlack, can_promote(type) && below(5) == 0 ? promoted(type) : type, 5, 5);
    }
    for (int left = below(4); left > 0; --left) scatter(kWhite, any_type(), 4, 3);
    for (int left = below(3); left > 0; --left) add_to_hand(board, kBlack, any_type(), 1);
    for (int left = below(3); left > 0; --left) add_to_hand(board, kWhite, any_type(), 1);
    if (!why_impossible(board)) return board;
  }
}

}  // namespace yomikiri::mate
