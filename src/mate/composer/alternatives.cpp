#include "mate/composer/alternatives.h"

#include "shogi/moves/movegen.h"

namespace yomikiri::mate {
namespace {

// The same piece, and the same square, the same line to the king or the same discovered check.
bool are_twins(const Board& board, Move one, Move other) {
  if (one.vacated() != other.vacated() || board.moved_piece(one) != board.moved_piece(other)) {
    return false;
  }
  if (one.to() == other.to()) return true;
  if (board.at(one.to()) != kNoPiece || board.at(other.to()) != kNoPiece) return false;
  const Square king = board.king(~board.side());
  return between(king, one.to()).contains(other.to()) ||
         between(king, other.to()).contains(one.to()) ||
         Checks(board).discoverers().contains(one.vacated());
}

// `move` from `from` to `to` instead, promoting if that makes the piece what it was to become.
Move adapted(const Board& board, Move move, Square from, Square to, Piece to_land) {
  if (move.is_drop()) return Move::drop(move.dropped(), to);
  const Move promotion = Move::promotion(from, to);
  const bool promotes = is_promoted(type_of(to_land)) && is_legal(board, promotion);
  return promotes ? promotion : Move::normal(from, to);
}

}  // namespace

std::string_view to_string(Alternative::Kind kind) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"unsettled", "cook", "detour", "order", "free-choice", "last-move"});
  return kNames[kind];
}

std::vector<Alternative> AlternativeFinder::candidates() const {
  std::vector<Alternative> all;
  for (int ply = 1; ply <= std::ssize(answer_); ply += 2) {
    for (const Move check : checks_of(boards_[ply - 1])) {
      if (check != answer_[ply - 1]) all.push_back({ply, {check}});
    }
  }
  return all;
}

bool AlternativeFinder::classify(std::vector<Alternative>& alternatives,
                                 std::uint64_t effort) const {
  const Oracle strict = oracle_.counting(Futility::kNone);
  // From the end, where the questions are easy and their answers serve the earlier ones.
  for (std::size_t index = alternatives.size(); index-- > 0;) {
    Alternative& other = alternatives[index];
    if (other.kind != Alternative::kUnsettled) continue;
    const Move check = other.moves.front();
    const Board checked = boards_[other.ply - 1].after(check);
    if (other.mates == Truth::kUnsettled) other.mates = strict.mates(checked, kMaxPlies, effort);
    if (other.mates == Truth::kNo) {
      alternatives.erase(alternatives.begin() + static_cast<std::ptrdiff_t>(index));
    } else if (other.mates == Truth::kYes) {
      const Alternative::Kind kind = kind_of(other.ply, check, effort);
      if (kind == Alternative::kUnsettled) continue;
      const std::vector<Move> rest =
          oracle_for(kind).counting(Futility::kNone).proof_line(checked, kMaxPlies);
      other.moves.insert(other.moves.end(), rest.begin(), rest.end());
      other.kind = kind;
    }
  }
  return std::ranges::count(alternatives, Alternative::kUnsettled, &Alternative::kind) == 0;
}

bool AlternativeFinder::shorten(std::vector<Alternative>& alternatives,
                                std::uint64_t effort) const {
  constexpr std::uint64_t kMostEffort = 100'000;  // That it mates matters more than how fast.
  bool is_done = true;
  for (Alternative& other : alternatives) {
    if (other.kind == Alternative::kUnsettled || other.shortest || effort > kMostEffort) continue;
    LineFinder finder(oracle_for(other.kind));
    finder.begin_round(effort);
    const Line line = finder.best_line(boards_[other.ply - 1].after(other.moves.front()));
    other.moves.resize(1);
    other.moves.insert(other.moves.end(), line.moves.begin(), line.moves.end());
    other.shortest = line.settled;
    is_done = is_done && line.settled;
  }
  return is_done;
}

Oracle AlternativeFinder::oracle_for(Alternative::Kind kind) const {
  return kind == Alternative::kCook ? oracle_.keeping_off(boards_) : oracle_;
}

Alternative::Kind AlternativeFinder::kind_of(int ply, Move check, std::uint64_t effort) const {
  const Board& board = boards_[ply - 1];
  const Board checked = board.after(check);
  const int plies_left = static_cast<int>(answer_.size()) - ply;
  const auto is_as_fast = [&] { return oracle_.mates(checked, plies_left, effort); };
  if (are_twins(board, check, answer_[ply - 1]) && plays_alike(ply, check)) {
    if (const Truth fast = is_as_fast(); fast != Truth::kNo) {
      return fast == Truth::kYes ? Alternative::kFreeChoice : Alternative::kUnsettled;
    }
  }
  if (plies_left == 0 && ply > 1) return Alternative::kLastMove;

  const Truth keeps_off =
      oracle_for(Alternative::kCook).counting(Futility::kNone).mates(checked, kMaxPlies, effort);
  if (keeps_off == Truth::kYes) return Alternative::kCook;
  const Truth fast = keeps_off == Truth::kNo ? is_as_fast() : Truth::kUnsettled;
  if (fast == Truth::kUnsettled) return Alternative::kUnsettled;
  return fast == Truth::kYes ? Alternative::kOrder : Alternative::kDetour;
}

// Whether the rest of the answer still mates, with the piece where `check` has put it.
bool AlternativeFinder::plays_alike(int ply, Move check) const {
  Board board = boards_[ply - 1].after(check);
  Square in_answer = answer_[ply - 1].to();  // Until the piece moves on or is taken
  const auto moved = [&](Square square) { return square == in_answer ? check.to() : square; };
  for (std::size_t index = ply; index < answer_.size(); ++index) {
    const Move original = answer_[index];
    const Move move = adapted(board, original, moved(original.vacated()), moved(original.to()),
                              landed_piece(boards_[index], original));
    if (!is_legal(board, move)) return false;
    if (original.vacated() == in_answer || original.to() == in_answer) in_answer = kNoSquare;
    board.play(move);
    if (index % 2 == 0 && !in_check(board)) return false;
  }
  return oracle_.mates_within(board, 0);
}

}  // namespace yomikiri::mate
