#include "kifu/start.h"

#include <vector>

#include "shogi/sfen.h"
#include "shogi/validate.h"

namespace yomikiri::kifu {

const Board& even_start() {
  static const Board kStart = parse_sfen(kStartSfen);
  return kStart;
}

const Handicap* handicap_of(const Board& board) {
  static const std::vector<Board> kBoards = [] {
    std::vector<Board> boards;
    for (const Handicap& handicap : handicaps()) boards.push_back(handicap.board());
    return boards;
  }();
  for (std::size_t i = 0; i < kBoards.size(); ++i) {
    if (kBoards[i] == board) return &handicaps()[i];
  }
  return nullptr;
}

bool is_widely_known(const Handicap& handicap) {
  return handicap.english.find_first_of("357") == std::string_view::npos;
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

}  // namespace yomikiri::kifu
