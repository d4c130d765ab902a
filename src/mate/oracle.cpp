#include "mate/oracle.h"

#include "shogi/moves/movegen.h"

namespace yomikiri::mate {

Answer Oracle::ask(const Board& board, int plies) {
  if (plies < (board.side() == attacker_ ? 1 : 0)) return {ProofState::no_mate({}, plies)};
  const Answer answer = pool_.ask({board, attacker_, plies}, keep_going_);
  if (!answer.state.settled()) throw OutOfTime{};
  return answer;
}

int Oracle::shortest(const Board& board) {
  int plies = kMaxPlies;
  for (ProofState found = ask(board).state; found.proven(); found = ask(board, plies - 2).state) {
    plies = found.plies;
  }
  return plies;
}

std::vector<Move> Oracle::proof_line(Board board, int plies) {
  std::vector<Move> line;
  for (Answer answer = ask(board, plies); answer.move; answer = ask(board, plies)) {
    line.push_back(answer.move);
    board.play(answer.move);
    plies = answer.state.plies - 1;
  }
  return line;
}

std::vector<Move> Oracle::strict_line(Board board, int plies) {
  std::vector<Move> line;
  for (; plies > 0; --plies) {
    Move move = ask(board, plies).move;
    const auto falls_short = [&](Move evasion) {
      return mates_within(board.after(evasion), plies - 3);
    };
    if (board.side() != attacker_ && falls_short(move)) {
      const MoveList evasions(board);
      const Move* longest = std::ranges::find_if_not(evasions, falls_short);
      if (longest != evasions.end()) move = *longest;
    }
    if (!move) break;
    line.push_back(move);
    board.play(move);
  }
  return line;
}

std::vector<Move> Oracle::composer_line(Board board) {
  std::vector<Move> line;
  for (;;) {
    const Move move =
        board.side() == attacker_ ? ask(board, shortest(board)).move : longest_real_defence(board);
    if (!move) return line;
    line.push_back(move);
    board.play(move);
  }
}

Move Oracle::longest_real_defence(const Board& board) {
  const MoveList evasions(board);
  Move longest{};
  int plies = -1;
  const auto consider = [&](Move evasion) {
    if (mates_within(board.after(evasion), plies)) return;
    longest = evasion;
    plies = shortest(board.after(evasion));
  };
  for (const Move evasion : evasions) {
    if (!evasion.is_drop()) consider(evasion);
  }
  const int without_drops = plies;
  for (const Move evasion : evasions) {
    if (evasion.is_drop() && !is_futile(board, evasion.to(), without_drops)) consider(evasion);
  }
  return longest;
}

// Taking the piece and handing it back comes to moving the checker to the empty square.
bool Oracle::is_futile(const Board& board, Square to, int plies) {
  const Square checker = king_safety(board, board.side()).checkers.first();
  Board passed = board;
  passed.set_side(attacker_);
  for (const Move move : {Move::promotion(checker, to), Move::normal(checker, to)}) {
    if (!is_legal(passed, move)) continue;
    const Board next = passed.after(move);
    if (in_check(next) && only_futile_drops_outlast(next, plies)) return true;
  }
  return false;
}

bool Oracle::only_futile_drops_outlast(const Board& board, int plies) {
  Bitboard futile{};
  for (const Move evasion : MoveList(board)) {
    if (evasion.is_drop() && futile.contains(evasion.to())) continue;
    if (mates_within(board.after(evasion), plies)) continue;
    if (!evasion.is_drop() || !is_futile(board, evasion.to(), plies)) return false;
    futile |= only(evasion.to());
  }
  return true;
}

}  // namespace yomikiri::mate
