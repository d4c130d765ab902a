#include "mate/composer/line_finder.h"

#include <tuple>

#include "mate/check_moves.h"
#include "shogi/zobrist.h"

namespace yomikiri::mate {
namespace {

Line preceded_by(Move move, Line line) {
  line.moves.insert(line.moves.begin(), move);
  if (line.sparing) line.sparing->insert(line.sparing->begin(), move);
  ++line.plies;
  return line;
}

int piece_count(Hand hand) {
  int count = 0;
  for (const PieceType type : kHandTypes) count += hand.count(type);
  return count;
}

// Among lines of one length, the least is printed.
auto blemishes_of(const Line& line) {
  return std::tuple(std::ssize(line.moves) - line.plies, piece_count(line.left_in_hand),
                    line.sparing.has_value());
}

bool is_spotless(const Line& line) { return blemishes_of(line) == blemishes_of(Line{}); }

}  // namespace

std::vector<Move> checks_of(const Board& board) {
  std::array<Move, kMaxMoves> moves;
  return {moves.data(), generate_checks(board, moves.data())};
}

std::vector<Move> evasions_of(const Board& board) {
  std::array<Move, kMaxMoves> moves;
  return {moves.data(), generate_evasions(board, moves.data())};
}

std::vector<Board> boards_along(const Board& start, std::span<const Move> moves) {
  std::vector<Board> boards{start};
  for (const Move move : moves) boards.push_back(boards.back().after(move));
  return boards;
}

void LineFinder::begin_round(std::uint64_t effort) {
  effort_ = effort;
  lines_this_round_ = 0;
  std::erase_if(known_, [](const auto& entry) { return !entry.second.settled; });
}

Line LineFinder::best_line(const Board& board, int plies) {
  if (board.side() == oracle_.rules().attacker) return attack(board, plies);
  const Bound bound = shorten(board, plies);
  Line line = defend(board, bound.plies);
  line.settled = line.settled && bound.settled;
  return line;
}

int LineFinder::bound(const Board& board, int likely) const {
  const bool holds = oracle_.mates(board, likely, effort_) == Truth::kYes;
  return shorten(board, holds ? likely : kMaxPlies).plies;
}

LineFinder::Bound LineFinder::shorten(const Board& board, int plies) const {
  // With no bound on the length nothing is futile, and the strict proof is in the table.
  Answer proof =
      (plies < kMaxPlies ? oracle_ : oracle_.counting(Futility::kNone)).ask(board, plies);
  if (!proof.state.proven()) throw OutOfTime{};  // It leads past the longest line that is followed.
  for (;;) {
    const Answer shorter = oracle_.try_to_ask(board, proof.state.plies - 2, effort_);
    if (!shorter.state.proven()) return {proof.state.plies, proof.move, shorter.state.settled()};
    proof = shorter;
  }
}

Line LineFinder::attack(const Board& board, int plies) {
  const std::uint64_t key = kZobrist.key(board);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  ++lines_this_round_;
  const Bound bound = shorten(board, plies);
  Line best = preceded_by(bound.move, defend(board.after(bound.move), bound.plies - 1));
  bool settled = bound.settled && best.settled;
  std::optional<std::vector<Move>> sparing = best.sparing;

  for (const Move check : checks_of(board)) {
    if (check == bound.move) continue;
    // Ties multiply along a line, so they wait while they cannot matter, and have a limit.
    const bool is_clean = best.left_in_hand.empty() && std::ssize(best.moves) == best.plies;
    if (is_clean && (sparing || !settled)) break;
    const Truth ties = lines_this_round_ > effort_
                           ? Truth::kUnsettled
                           : oracle_.mates(board.after(check), best.plies - 1, effort_);
    settled = settled && ties != Truth::kUnsettled;
    if (ties != Truth::kYes) continue;
    Line other = preceded_by(check, defend(board.after(check), best.plies - 1));
    settled = settled && other.settled;
    if (!sparing || other.plies < best.plies) sparing = other.sparing;
    if (std::pair(other.plies, blemishes_of(other)) < std::pair(best.plies, blemishes_of(best))) {
      best = std::move(other);
    }
  }
  best.sparing = std::move(sparing);
  best.settled = settled;
  return known_[key] = std::move(best);
}

Line LineFinder::defend(const Board& board, int plies) {
  Line best{.moves = {}, .left_in_hand = board.hand(oracle_.rules().attacker)};
  if (!best.left_in_hand.empty()) best.sparing.emplace();
  if (plies == 0) return best;

  // The longest by the proof at hand goes first: the others then only have to fall short of it.
  std::vector<Move> evasions = evasions_of(board);
  const auto longest = std::ranges::find(evasions, oracle_.ask(board, plies).move);
  if (longest != evasions.end()) std::rotate(evasions.begin(), longest, longest + 1);

  std::vector<Move> interpositions;
  for (const Move evasion : evasions) {
    if (may_be_futile(board, evasion, oracle_.rules().futility)) {
      interpositions.push_back(evasion);
    } else {
      consider(board, evasion, plies, best);
    }
  }
  // Those that count whatever the others come to; then, if none lasts `plies`, the rest.
  for (const bool against_the_bound : {true, false}) {
    if (!against_the_bound && best.plies == plies) break;
    for (const Move evasion : interpositions) {
      const Truth futile = is_futile(board, evasion, against_the_bound ? plies : best.plies);
      if (futile != Truth::kYes) consider(board, evasion, plies, best);
      best.settled = best.settled && futile != Truth::kUnsettled;
    }
  }
  return best;
}

void LineFinder::consider(const Board& board, Move evasion, int plies, Line& best) {
  if (!best.moves.empty()) {
    const int to_matter = is_spotless(best) ? best.plies : best.plies - 2;
    if (oracle_.mates(board.after(evasion), to_matter - 1, effort_) == Truth::kYes) return;
  }
  Line line = line_from(board, evasion, plies);
  const bool settled = best.settled && line.settled;
  if (std::pair(-line.plies, blemishes_of(line)) < std::pair(-best.plies, blemishes_of(best))) {
    best = std::move(line);
  }
  best.settled = settled;
}

Line LineFinder::line_from(const Board& board, Move evasion, int plies) {
  const bool may_be_free = may_be_futile(board, evasion, oracle_.rules().futility);
  Line line = preceded_by(evasion, attack(board.after(evasion), plies + (may_be_free ? 1 : -1)));
  line.plies = std::min(line.plies, plies);
  return line;
}

Truth LineFinder::is_futile(const Board& board, Move evasion, int plies) const {
  const Futility futility = oracle_.rules().futility;
  if (!may_be_futile(board, evasion, futility)) return Truth::kNo;
  const Board blocked = board.after(evasion);
  Truth futile = Truth::kNo;
  for (const Move check : checks_of(blocked)) {
    if (futile == Truth::kYes) break;
    if (!is_free_capture(blocked, check, evasion.to(), futility)) continue;
    Board taken = blocked;
    play_and_hand_back(taken, check);
    futile = std::max(futile, oracle_.mates(taken, plies, effort_));
  }
  return futile;
}

}  // namespace yomikiri::mate
