#include "shogi/rules/piece_set.h"

namespace yomikiri {

int count_in_play(const Board& board, PieceType type) {
  int count = type == kKing ? 0 : board.hand(kBlack).count(type) + board.hand(kWhite).count(type);
  for (const Square square : board.occupied()) {
    if (unpromoted(type_of(board.at(square))) == type) ++count;
  }
  return count;
}

bool add_to_hand(Board& board, Color color, PieceType type, int count) {
  Hand hand = board.hand(color);
  if (type < kPawn || type > kGold || count < 0 || count > count_in_set(type) - hand.count(type)) {
    return false;
  }
  hand.add(type, count);
  board.set_hand(color, hand);
  return true;
}

void give_spare_pieces(Board& board, Color color) {
  for (const PieceType type : kHandTypes) {
    add_to_hand(board, color, type, count_in_set(type) - count_in_play(board, type));
  }
}

}  // namespace yomikiri
