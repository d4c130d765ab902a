#include "shogi/rules/entering_king.h"

#include "shogi/moves/movegen.h"

namespace yomikiri {
namespace {

constexpr int kPiecesNeeded = 10;
constexpr int kPointsInSet = 54;

// A rook or a bishop is worth 5, a king nothing, any other piece 1.
int board_points(const Board& board, Bitboard squares) {
  const Bitboard kings = only(board.king(kBlack)) | only(board.king(kWhite));
  return squares.without(kings).count() + 4 * (squares & (board.bishops() | board.rooks())).count();
}

int hand_points(Hand hand) {
  int points = 0;
  for (const PieceType type : kHandTypes) {
    points += hand.count(type) * (type == kBishop || type == kRook ? 5 : 1);
  }
  return points;
}

int missing_points(const Board& board) {
  return kPointsInSet - board_points(board, board.occupied()) - hand_points(board.hand(kBlack)) -
         hand_points(board.hand(kWhite));
}

}  // namespace

std::optional<EnteringKingRule> parse_entering_king_rule(std::string_view name) {
  for (std::size_t i = 0; i < kEnteringKingRuleNames.size(); ++i) {
    if (kEnteringKingRuleNames[i] == name) return static_cast<EnteringKingRule>(i);
  }
  return std::nullopt;
}

std::string_view to_string(Declaration declaration) {
  if (declaration == Declaration::kInvalid) return "invalid";
  return declaration == Declaration::kWin ? "win" : "draw";
}

Declaration declare(const Board& board, EnteringKingRule rule) {
  using enum EnteringKingRule;
  const Color us = board.side();
  const Bitboard entered = board.pieces(us) & promotion_zone(us);
  if (!entered.contains(board.king(us)) || rule == kNone || rule == kTry ||
      entered.count() - 1 < kPiecesNeeded || in_check(board)) {
    return Declaration::kInvalid;
  }
  int points = board_points(board, entered) + hand_points(board.hand(us));
  if (us == kWhite && (rule == kPoints24Handicap || rule == kPoints27Handicap)) {
    points += missing_points(board);
  }
  if (rule == kPoints27 || rule == kPoints27Handicap) {
    return points >= (us == kBlack ? 28 : 27) ? Declaration::kWin : Declaration::kInvalid;
  }
  if (points >= 31) return Declaration::kWin;
  return points >= 24 ? Declaration::kDraw : Declaration::kInvalid;
}

Move try_move(const Board& board) {
  const Square king = board.king(board.side());
  const Square goal = try_square(board.side());
  const Move move = Move::normal(king, goal);
  return king_attacks(king).contains(goal) && is_legal(board, move) ? move : Move{};
}

}  // namespace yomikiri
