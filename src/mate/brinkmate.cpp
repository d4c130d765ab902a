#include "mate/brinkmate.h"

#include <unordered_map>

#include "shogi/moves/movegen.h"
#include "shogi/zobrist.h"

namespace yomikiri::mate {
namespace {

// An and/or search of fixed depth, whose leaves are questions to the mate solver. A question that
// the round's effort does not settle leaves its part of the tree for the next round.
class BrinkmateSearch {
 public:
  BrinkmateSearch(const Oracle& strict, const Board& root, int mate_plies)
      : oracle_(strict), root_(root), mate_plies_(mate_plies) {}

  // True if `found` is final.
  bool run_round(std::uint64_t effort, int most_plies, Brinkmate& found) {
    effort_ = effort;
    if (!found.has_mate) found.has_mate = mates(root_) == Truth::kYes;
    bool none_shorter = true;
    for (int plies = 1; plies <= most_plies; plies += 2) {
      const Truth wins = attack(root_, plies).wins;
      none_shorter = none_shorter && wins != Truth::kUnsettled;
      if (wins != Truth::kYes) continue;
      const bool is_longest = read_line(plies, found);
      return found.shortest = none_shorter && is_longest;
    }
    if (none_shorter) found.result = Brinkmate::kNone;
    return none_shorter;
  }

 private:
  struct Attack {
    Truth wins = Truth::kNo;
    Move move{};
    std::uint64_t effort = 0;
  };

  static constexpr std::size_t kMostRemembered = 1 << 18;

  Truth mates(const Board& board) const { return oracle_.mates(board, mate_plies_, effort_); }

  // The moves that have worked most often come first, and then those near the defender's king.
  // Inlined, it draws a false warning from g++ 12.
  [[gnu::noinline]] std::vector<Move> in_order(const Board& board) {
    const Square king = board.king(~root_.side());
    const auto rank = [&](Move move) {
      const int distance = std::max(std::abs(file_of(move.to()) - file_of(king)),
                                    std::abs(rank_of(move.to()) - rank_of(king)));
      const int promise = (board.at(move.to()) != kNoPiece ? 2 : 0) + (move.is_drop() ? 0 : 1);
      return distance - promise - 16 * successes(board, move);
    };
    const MoveList legal(board);
    std::vector<Move> moves(legal.begin(), legal.end());
    std::ranges::stable_sort(moves, {}, rank);
    return moves;
  }

  std::uint8_t& successes(const Board& board, Move move) {
    return successes_[2 * move.bits() + board.side()];
  }
  void note_success(const Board& board, Move move) {
    std::uint8_t& count = successes(board, move);
    if (count < 255) ++count;
  }

  Attack attack(const Board& board, int plies) {
    const std::uint64_t key = kZobrist.key(board) + plies;
    if (const auto found = known_.find(key); found != known_.end()) {
      const Attack& known = found->second;
      if (known.wins != Truth::kUnsettled || known.effort == effort_) return known;
    }
    Attack best{.effort = effort_};
    for (const Move move : in_order(board)) {
      const Board after = board.after(move);
      // A check that mates outright is no way to a brinkmate.
      Truth wins = !in_check(after) ? mates(after_passing(after))
                   : plies == 1     ? Truth::kNo
                                    : !oracle_.mates(after, mate_plies_ + 1, effort_);
      if (wins != Truth::kNo) wins = std::min(wins, every_defence_fails(after, plies - 1));
      best.wins = std::max(best.wins, wins);
      if (wins != Truth::kYes) continue;
      note_success(board, move);
      best.move = move;
      break;
    }
    if (known_.size() > kMostRemembered) known_.clear();
    return known_[key] = best;
  }

  Truth every_defence_fails(const Board& board, int plies) {
    Truth all_fail = Truth::kYes;
    for (const Move defence : in_order(board)) {
      const Board after = board.after(defence);
      Truth fails = mates(after);
      for (int more = 1; more < plies && fails != Truth::kYes; more += 2) {
        fails = std::max(fails, attack(after, more).wins);
      }
      all_fail = std::min(all_fail, fails);
      if (fails != Truth::kNo) continue;
      note_success(board, defence);
      break;
    }
    return all_fail;
  }

  // The plies to a brinkmate after a defence that is known to fail within `most`; -1 for a mate.
  int plies_to_win(const Board& board, int most, bool& is_exact) {
    for (int plies = -1; plies < most; plies += 2) {
      const Truth wins = plies < 0 ? mates(board) : attack(board, plies).wins;
      if (wins == Truth::kYes) return plies;
      is_exact = is_exact && wins == Truth::kNo;
    }
    return most;
  }

  // False if a defence in it may be shorter than it seems.
  bool read_line(int plies, Brinkmate& found) {
    bool is_exact = true;
    std::vector<Move> moves;
    Board board = root_;
    while (plies > 0) {
      const Move move = attack(board, plies).move;
      if (!move) return false;
      moves.push_back(move);
      board.play(move);
      const int most = std::exchange(plies, -1) - 2;
      Move longest{};
      for (const Move defence : in_order(board)) {
        const int needed = plies_to_win(board.after(defence), most, is_exact);
        if (needed > plies) longest = defence;
        plies = std::max(plies, needed);
      }
      if (!longest) break;
      moves.push_back(longest);
      board.play(longest);
    }
    found.threat = threatened_mate(after_passing(board));
    found.moves = std::move(moves);
    found.result = Brinkmate::kFound;
    return is_exact;
  }

  std::vector<Move> threatened_mate(const Board& board) const {
    int plies = oracle_.ask(board, mate_plies_).state.plies;
    while (oracle_.mates(board, plies - 2, effort_) == Truth::kYes) plies -= 2;
    return oracle_.proof_line(board, plies);
  }

  const Oracle& oracle_;
  const Board& root_;
  int mate_plies_;
  std::uint64_t effort_ = 0;
  std::unordered_map<std::uint64_t, Attack> known_;
  std::vector<std::uint8_t> successes_ = std::vector<std::uint8_t>(2 << 16);
};

}  // namespace

std::string_view to_string(Brinkmate::Result result) {
  return std::to_array<std::string_view>({"brinkmate", "none", "timeout"})[result];
}

Brinkmate find_brinkmate(const Oracle& strict, Budget& budget, const Board& board, int plies,
                         int mate_plies) {
  constexpr std::uint64_t kQuestionsAreMany = 4;
  Brinkmate found;
  BrinkmateSearch search(strict, board, mate_plies);
  budget.run_rounds("brinkmate", [&](std::uint64_t effort) {
    return search.run_round(effort / kQuestionsAreMany, plies, found);
  });
  return found;
}

}  // namespace yomikiri::mate
