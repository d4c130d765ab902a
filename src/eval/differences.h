// What tells one position from another, piece by piece.
#pragma once

#include "eval/path.h"
#include "shogi/board.h"

namespace yomikiri {

// A piece on a square or in a hand. Holding three pawns is holding those with `index` 0, 1 and 2.
struct OnBoard {
  Piece piece;
  Square square;
};
struct InHand {
  Piece piece;
  int index;
};

// Calls remove() and add(), each with an OnBoard or an InHand, for what turns `old` into `now`.
// From an empty Board, that lists the pieces of `now`.
template <typename Remove, typename Add>
void for_each_changed_piece(const Board& old, const Board& now, Remove remove, Add add) {
  const auto compare = [&](Square square) {
    if (old.at(square) != kNoPiece) remove(OnBoard{old.at(square), square});
    if (now.at(square) != kNoPiece) add(OnBoard{now.at(square), square});
  };
  const Bitboard changed = (old.pieces(kBlack) ^ now.pieces(kBlack)) | (old.pawns() ^ now.pawns()) |
                           (old.lances() ^ now.lances()) | (old.knights() ^ now.knights()) |
                           (old.silvers() ^ now.silvers()) | (old.golds() ^ now.golds()) |
                           (old.bishops() ^ now.bishops()) | (old.rooks() ^ now.rooks()) |
                           (old.king_movers() ^ now.king_movers());
  for (const Square square : changed) compare(square);
  // The bitboards do not tell a gold from a promoted pawn.
  for (const Square square : now.golds().without(changed)) {
    if (old.at(square) != now.at(square)) compare(square);
  }
  for (const Color color : kColors) {
    if (old.hand(color) == now.hand(color)) continue;
    for (const PieceType type : kHandTypes) {
      const int had = old.hand(color).count(type);
      const int has = now.hand(color).count(type);
      for (int i = has; i < had; ++i) remove(InHand{make_piece(color, type), i});
      for (int i = had; i < has; ++i) add(InHand{make_piece(color, type), i});
    }
  }
}

// Calls change(i, from, to) for the piece that a move moves, with i = 0, and for the one that it
// captures, with i = 1. kPieces says how many that is.
template <int kPieces, typename Change>
void for_each_moved_piece(const PathStep& step, Change change) {
  const Move move = step.move;
  if (kPieces == 1 && move.is_drop()) {
    const Piece piece = make_piece(step.mover, move.dropped());
    change(0, InHand{piece, step.hand.count(move.dropped()) - 1}, OnBoard{piece, move.to()});
  } else {
    const auto landed = move.landed(step.lifted);
    change(0, OnBoard{step.lifted, move.from()}, OnBoard{landed, move.to()});
  }
  if constexpr (kPieces == 2) {
    const auto type = static_cast<PieceType>(step.captured & 7);
    change(1, OnBoard{step.captured, move.to()},
           InHand{make_piece(step.mover, type), step.hand.count(type)});
  }
}

// Each side sees the position from its own end of the board: its "view".
constexpr int seen_by(Color view, Square square) {
  return view == kBlack ? square : rotated(square);
}
constexpr int seen_by(Color view, Piece piece) { return piece ^ view << 4; }

}  // namespace yomikiri
