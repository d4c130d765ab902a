#include "mate/oracle.h"

#include "shogi/moves/movegen.h"

namespace yomikiri::mate {

Answer Oracle::ask(const Board& board, int plies) const {
  return try_to_ask(board, plies, kNoNodeLimit);
}

Answer Oracle::try_to_ask(const Board& board, int plies, std::uint64_t effort) const {
  if (!budget_->keep_going(pool_->nodes())) throw OutOfTime{};
  if (plies < (board.side() == rules_.attacker ? 1 : 0)) return {ProofState::no_mate({}, plies)};
  const std::uint64_t end = pool_->nodes() + std::min(effort, kNoNodeLimit - pool_->nodes());
  return plies < kMaxPlies ? search(board, plies, end) : search_any_length(board, end);
}

Answer Oracle::search(const Board& board, int plies, std::uint64_t end) const {
  bool in_time = true;
  const Answer answer = pool_->ask({board, rules_, plies}, [&](std::uint64_t nodes) {
    in_time = budget_->keep_going(nodes);
    return in_time && nodes < end;
  });
  if (!in_time && !answer.state.settled()) throw OutOfTime{};
  return answer;
}

// A king hunt in the open keeps small proof numbers for millions of nodes, and hides a short mate
// whose many interpositions look harder. A limit on the length ends such hunts, so a ninth of the
// nodes go to searches under a limit that grows.
Answer Oracle::search_any_length(const Board& board, std::uint64_t end) const {
  constexpr std::uint64_t kFirstTurn = 20'000;
  constexpr int kShort = 11;  // Up to this limit, they get half.
  int plies = board.side() == rules_.attacker ? 7 : 6;
  for (std::uint64_t turn = kFirstTurn;; turn *= 2) {
    const Answer answer = search(board, kMaxPlies, std::min(end, pool_->nodes() + turn));
    if (answer.state.settled() || pool_->nodes() >= end) return answer;
    const std::uint64_t start = pool_->nodes();
    const auto turns_end = [&] {
      return std::min(end, start + (plies <= kShort ? turn : turn / 8));
    };
    while (pool_->nodes() < turns_end() && plies < kMaxPlies) {
      const Answer limited = search(board, plies, turns_end());
      if (limited.state.proven() || limited.state.plies == kAnyLength) return limited;
      if (limited.state.disproven()) plies += 4 + plies / 16 * 2;
    }
  }
}

Truth Oracle::mates(const Board& board, int plies, std::uint64_t effort) const {
  const ProofState state = try_to_ask(board, plies, effort).state;
  if (state.proven()) return Truth::kYes;
  const bool was_cut_off = plies >= kMaxPlies && state.plies != kAnyLength;
  return state.disproven() && !was_cut_off ? Truth::kNo : Truth::kUnsettled;
}

std::vector<Move> Oracle::proof_line(Board board, int plies) const {
  std::vector<Move> line;
  for (Answer answer = ask(board, plies); answer.state.proven() && answer.move;
       answer = ask(board, plies)) {
    line.push_back(answer.move);
    board.play(answer.move);
    plies = answer.state.plies - 1;
  }
  return line;
}

std::vector<Move> Oracle::strict_line(Board board, int plies) const {
  std::vector<Move> line;
  for (; plies > 0; --plies) {
    Move move = ask(board, plies).move;
    const auto falls_short = [&](Move evasion) {
      return mates_within(board.after(evasion), plies - 3);
    };
    if (board.side() != rules_.attacker && falls_short(move)) {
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

}  // namespace yomikiri::mate
