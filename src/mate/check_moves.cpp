#include "mate/check_moves.h"

#include "shogi/moves/checks.h"

namespace yomikiri::mate {
namespace {

constexpr std::array<PieceType, 7> kCheapestFirst = {kPawn, kLance,  kKnight, kSilver,
                                                     kGold, kBishop, kRook};

// The moves of the piece on `from` to `promoting` with promotion, and to `staying` without.
Move* write_moves(const Board& board, Square from, Bitboard promoting, Bitboard staying,
                  Move* out) {
  const Color us = board.side();
  const PieceType type = type_of(board.at(from));
  if (!promotion_zone(us).contains(from)) promoting &= promotion_zone(us);
  if (!can_promote(type)) promoting = {};
  staying = staying.without(far_ranks(us, dead_rank_count(type)));
  for (const Square to : promoting | staying) {
    if (promoting.contains(to)) *out++ = Move::promotion(from, to);
    if (staying.contains(to)) *out++ = Move::normal(from, to);
  }
  return out;
}

Move* write_drop(const Board& board, PieceType type, Square to, Move* out) {
  if (type != kPawn || !pawn_check_square(board, board.side()).contains(to) ||
      !is_pawn_drop_mate(board, board.side(), to)) {
    *out++ = Move::drop(type, to);
  }
  return out;
}

}  // namespace

Move* generate_checks(const Board& board, Move* out) {
  const Color us = board.side();
  const Square king = board.king(us);
  const Square target = board.king(~us);
  const KingSafety safety = king_safety(board, us);
  const Checks checks(board);
  const Bitboard own = board.pieces(us);
  const Bitboard answers = check_answers(king, safety.checkers).without(own);

  const Bitboard near_pawns = ahead(~us, checks.squares(kGold).without(far_ranks(~us, 1)));
  for (const Square from : own.without(board.pawns().without(near_pawns | checks.discoverers()))) {
    const PieceType type = type_of(board.at(from));
    Bitboard promoting = can_promote(type) ? checks.squares(promoted(type)) : Bitboard{};
    Bitboard staying = checks.squares(type);
    if (checks.discoverers().contains(from)) {
      const Bitboard uncovering = kAllSquares.without(line_through(target, from));
      promoting |= uncovering;
      staying |= uncovering;
    }
    if (!open_board_attacks(us, type, from).intersects(promoting | staying)) continue;
    Bitboard reached = attacks(us, type, from, board.occupied());
    if (type == kKing) {
      for (const Square to : (reached & staying).without(own)) {
        if (is_safe_for_king(board, us, to)) *out++ = Move::normal(from, to);
      }
      continue;
    }
    reached &= safety.shields.contains(from) ? answers & line_through(king, from) : answers;
    out = write_moves(board, from, reached & promoting, reached & staying, out);
  }

  const Bitboard empty = answers.without(board.occupied());
  for (const PieceType type : kCheapestFirst) {
    if (!board.hand(us).has(type)) continue;
    for (const Square to : drop_squares(board, us, type, empty & checks.squares(type))) {
      out = write_drop(board, type, to, out);
    }
  }
  return out;
}

Move* generate_evasions(const Board& board, Move* out) {
  const Color us = board.side();
  const Square king = board.king(us);
  const KingSafety safety = king_safety(board, us);
  for (const Square to : king_attacks(king).without(board.pieces(us))) {
    if (is_safe_for_king(board, us, to)) *out++ = Move::normal(king, to);
  }
  if (safety.checkers.has_several()) return out;

  // A pinned piece stays on its line, which is never that of the check.
  const Square checker = safety.checkers.first();
  const Bitboard gap = between(king, checker);
  const Bitboard unable = safety.shields | only(king);
  for (const Square to : gap | safety.checkers) {
    for (const Square from : board.attackers(us, to, board.occupied()).without(unable)) {
      out = write_moves(board, from, only(to), only(to), out);
    }
  }
  if (gap.empty() || board.hand(us).empty()) return out;

  const int step = (checker - king) / (gap.count() + 1);
  for (int square = king + step; square != checker; square += step) {
    const auto to = static_cast<Square>(square);
    for (const PieceType type : kCheapestFirst) {
      if (board.hand(us).has(type) && drop_squares(board, us, type, only(to))) {
        out = write_drop(board, type, to, out);
      }
    }
  }
  return out;
}

}  // namespace yomikiri::mate
