#include "kifu/start.h"

#include <vector>

#include "shogi/text/sfen.h"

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

}  // namespace yomikiri::kifu
