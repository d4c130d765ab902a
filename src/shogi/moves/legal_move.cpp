#include "shogi/moves/legal_move.h"

#include <fmt/core.h>

#include "base/text.h"
#include "shogi/moves/movegen.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri {
namespace {

std::string why_illegal_drop(const Board& board, Move move) {
  const Color us = board.side();
  const PieceType type = move.dropped();
  if (!board.hand(us).has(type)) {
    return fmt::format("{} has no {} in hand", english_name(us), english_name(type));
  }
  if (board.at(move.to()) != kNoPiece) return fmt::format("{} is occupied", to_usi(move.to()));
  if (relative_rank(us, move.to()) < dead_rank_count(type)) {
    return fmt::format("a {} on {} could never move", english_name(type), to_usi(move.to()));
  }
  if (drop_squares(board, us, type, only(move.to())).empty()) {
    return fmt::format("it puts two pawns on file {}", file_of(move.to()) + 1);
  }
  return in_check(board.after(move), us) ? "it leaves the king in check"
                                         : "a pawn drop may not give mate";
}

std::string why_illegal_board_move(const Board& board, Move move) {
  const Color us = board.side();
  const Square from = move.from();
  const Square to = move.to();
  if (!board.pieces(us).contains(from)) {
    return fmt::format("{} has no piece on {}", english_name(us), to_usi(from));
  }
  const PieceType type = type_of(board.at(from));
  if (!attacks(us, type, from, board.occupied()).contains(to)) {
    return fmt::format("the {} on {} cannot reach {}", english_name(type), to_usi(from),
                       to_usi(to));
  }
  if (board.pieces(us).contains(to)) {
    return fmt::format("{} holds one of {}'s own pieces", to_usi(to), english_name(us));
  }
  if (move.is_promotion() && !can_promote(type)) {
    return fmt::format("a {} cannot promote", english_name(type));
  }
  if (move.is_promotion() && !in_promotion_zone(us, from) && !in_promotion_zone(us, to)) {
    return "it promotes outside the promotion zone";
  }
  if (!move.is_promotion() && relative_rank(us, to) < dead_rank_count(type)) {
    return fmt::format("a {} on {} could never move, so it must promote", english_name(type),
                       to_usi(to));
  }
  return "it leaves the king in check";
}

}  // namespace

std::optional<std::string> why_illegal(const Board& board, Move move) {
  if (is_legal(board, move)) return std::nullopt;
  return move.is_drop() ? why_illegal_drop(board, move) : why_illegal_board_move(board, move);
}

Move parse_legal_move(const Board& board, std::string_view text) {
  const std::optional<Move> move = parse_usi_move(text);
  if (!move) {
    throw InputError(
        fmt::format("{} is not a move in USI notation, such as 7g7f, 8h2b+ or P*5e", quote(text)));
  }
  if (const auto cause = why_illegal(board, *move)) {
    throw InputError(fmt::format("{} is illegal: {}", text, *cause));
  }
  return *move;
}

}  // namespace yomikiri
