#include "book/openings.h"

#include <algorithm>

#include "base/text.h"
#include "shogi/moves/movegen.h"
#include "shogi/rules/handicap.h"
#include "shogi/text/names.h"

namespace yomikiri {
namespace {

constexpr std::string_view kStaticRookOpening = "static-rook";
constexpr std::string_view kRangingRookOpening = "ranging-rook";
constexpr int kLastPlannedPly = 60;
constexpr std::size_t kMostPlannedMoves = 3;

constexpr Strategy kStrategies[] = {
    {"yagura", "Yagura", "矢倉", Strategy::kStatic,
     "7g7f 6g6f 7i6h 6h7g 6i7h 2g2f 3i4h 5g5f 4i5h 5i6i 5h6g 8h7i 7i6h 6i7i 7i8h 3g3f 2f2e 4h3g",
     "6h7g 6i7h"},
    {"gangi", "Gangi", "雁木", Strategy::kStatic,
     "7g7f 6g6f 7i6h 6h6g 6i7h 2g2f 3i4h 8h7g 4g4f 4h4g 4i5h 5i6i 3g3f 2f2e 2i3g", "8h7g 6i7h"},
    {"climbing-silver", "Climbing Silver, Crab castle", "棒銀・カニ囲い", Strategy::kStatic,
     "2g2f 2f2e 6i7h 3i3h 3h2g 7g7f 7i6h 5i6i 4i5h 2g2f 2f1e", "6i7h"},
    {"boat", "Static Rook, Boat castle", "居飛車・舟囲い", Strategy::kStatic,
     "7g7f 2g2f 3i4h 5i6h 6h7h 4i5h 5g5f 2f2e 9g9f 3g3f 7i6h 6h5g", "8h7g"},
    {"static-anaguma", "Static Rook, Anaguma", "居飛車穴熊", Strategy::kStatic,
     "7g7f 2g2f 3i4h 6g6f 5i6h 6h7h 4i5h 8h7g 5g5f 5h6g 7h8h 9i9h 8h9i 7i8h 6i7i 4h5g 2f2e",
     "8h7g"},
    {"fourth-file", "Fourth File Rook, Mino castle", "四間飛車・美濃囲い", Strategy::kRanging,
     "7g7f 6g6f 2h6h 7i7h 5i4h 4h3h 3h2h 3i3h 6i5h 8h7g 1g1f 7h6g 4g4f", "8h7g"},
    {"third-file", "Third File Rook, Mino castle", "三間飛車・美濃囲い", Strategy::kRanging,
     "7g7f 6g6f 2h7h 7i6h 8h7g 5i4h 4h3h 3h2h 3i3h 6i5h 1g1f 5g5f 6h5g", "8h7g"},
    {"central-rook", "Central Rook, Half Mino castle", "中飛車・片美濃囲い", Strategy::kRanging,
     "7g7f 5g5f 2h5h 5f5e 5i4h 4h3h 8h7g 3h2h 3i3h 7i6h 6h5g 6i7h 1g1f", "8h7g"},
    {"opposing-rook", "Opposing Rook, Mino castle", "向かい飛車・美濃囲い", Strategy::kRanging,
     "7g7f 6g6f 8h7g 2h8h 7i6h 6h6g 5i4h 4h3h 3h2h 3i3h 6i5h 1g1f", "8h7g"},
    {"ranging-anaguma", "Fourth File Rook, Anaguma", "四間飛車穴熊", Strategy::kRanging,
     "7g7f 6g6f 2h6h 7i7h 5i4h 4h3h 3h2h 8h7g 1i1h 2h1i 3i2h 4i3i 7h6g 6i5h 5h4h", "8h7g"},
};

// Whoever gives the rook as a handicap has no use for those, and brings the generals up.
constexpr Strategy kWithoutRook = {
    "", "", "", Strategy::kStatic, "6i7h 3i4h 5g5f 4h5g 7i8h 3g3f 4i3h 3h3g 5i4h 4g4f", "6i7h"};

struct Step {
  Move move;
  PieceType piece;

  bool operator==(const Step&) const = default;
};

Move as_played_by(Color color, Move move) {
  return color == kBlack ? move : Move::normal(rotated(move.from()), rotated(move.to()));
}

// With `must_guard`, the guards come first, be they among the moves or not.
std::vector<Step> steps_of(const Strategy& strategy, Color color, bool must_guard) {
  const Board start = Game().board();
  Board board = start;
  std::vector<Step> steps;
  for (const std::string_view word : split_words(strategy.moves)) {
    const Move move = as_played_by(color, parse_usi_move(word).value_or(Move{}));
    steps.push_back({move, type_of(board.at(move.from()))});
    if (board.at(move.to()) != kNoPiece) board.take(move.to());  // A handicap has removed it.
    board.put(board.take(move.from()), move.to());
  }
  if (!must_guard) return steps;

  std::vector<Step> guards;
  for (const std::string_view word : split_words(strategy.guards)) {
    const Move move = as_played_by(color, parse_usi_move(word).value_or(Move{}));
    const auto listed = std::ranges::find(steps, move, &Step::move);
    guards.push_back(listed != steps.end() ? *listed : Step{move, type_of(start.at(move.from()))});
    std::erase(steps, guards.back());
  }
  steps.insert(steps.begin(), guards.begin(), guards.end());
  return steps;
}

std::vector<Step> steps_played(const Game& game) {
  std::vector<Step> played;
  for (int ply = game.plies() % 2; ply < game.plies(); ply += 2) {
    const Move move = game.moves()[ply];
    played.push_back({move, type_of(game.board_at(ply).moved_piece(move))});
  }
  return played;
}

bool allows(std::string_view opening, const Strategy& strategy) {
  return opening == kAnyOpening || opening == strategy.id ||
         opening == (strategy.rook == Strategy::kStatic ? kStaticRookOpening : kRangingRookOpening);
}

// Choosing anew on every move needs no memory, so a game may be resumed or taken back.
const Strategy* best_followed(std::string_view opening, Color color, std::span<const Step> played,
                              Random& random) {
  std::vector<const Strategy*> best;
  std::pair<std::ptrdiff_t, std::ptrdiff_t> most;
  const auto is_played = [&](const Step& step) { return std::ranges::count(played, step) > 0; };
  for (const Strategy& strategy : kStrategies) {
    if (!allows(opening, strategy)) continue;
    const std::vector<Step> steps = steps_of(strategy, color, false);
    const std::pair followed(
        std::ranges::count_if(steps, is_played),  // In all, and from the first on
        std::ranges::find_if_not(steps, is_played) - steps.begin());
    if (followed > most) best.clear();
    most = std::max(most, followed);
    if (followed == most) best.push_back(&strategy);
  }
  return best.empty() ? nullptr : best[random.below(best.size())];
}

bool began_at_the_beginning(const Game& game) {
  return std::ranges::any_of(
      handicaps(), [&](const Handicap& handicap) { return handicap.board() == game.board_at(0); });
}

}  // namespace

std::span<const Strategy> strategies() { return kStrategies; }

std::span<const std::string_view> opening_names() {
  static const auto names = [] {
    std::vector all = {kAutomaticOpening, kNoOpening, kAnyOpening, kStaticRookOpening,
                       kRangingRookOpening};
    for (const Strategy& strategy : kStrategies) all.push_back(strategy.id);
    return all;
  }();
  return names;
}

std::vector<Move> planned_moves(const Game& game, std::string_view opening, Random& random) {
  if (game.plies() >= kLastPlannedPly || !began_at_the_beginning(game)) return {};
  const Board& board = game.board();
  const Color us = board.side();
  const std::vector<Step> played = steps_played(game);
  const Strategy* strategy = best_followed(opening, us, played, random);
  if (strategy == nullptr) return {};
  if (!game.board_at(0).rooks().intersects(game.board_at(0).pieces(us))) strategy = &kWithoutRook;

  const Square rook_pawn = us == kBlack ? square_at(7, 4) : square_at(1, 4);
  std::vector<Move> moves;
  Bitboard reserved{};  // A later move must not block an earlier one that is still to come.
  for (const Step& step : steps_of(*strategy, us, board.at(rook_pawn) == make_piece(~us, kPawn))) {
    const auto [from, to] = std::pair(step.move.from(), step.move.to());
    const bool is_in_place = board.at(from) == make_piece(us, step.piece);
    if (std::ranges::count(played, step) > 0 || !(is_in_place || reserved.contains(from))) continue;
    if (is_in_place && !reserved.contains(to) && is_legal(board, step.move)) {
      moves.push_back(step.move);
    }
    if (moves.size() == kMostPlannedMoves) break;
    reserved |= between(from, to) | only(to);
  }
  return moves;
}

}  // namespace yomikiri
