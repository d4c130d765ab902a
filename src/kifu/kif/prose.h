// A line of KI2, which may be a sentence from an article: 初手から▲７六歩△３四歩（第1図）と進んだ。
#pragma once

#include <string_view>
#include <vector>

#include "kifu/notation.h"

namespace yomikiri::kifu {

struct MoveRow {
  struct Item {
    WrittenMove move;
    std::string_view text;
  };

  std::string_view before;
  std::vector<Item> moves;  // The first run of them
  std::string_view after;
};

// After other text, only a move with a side's mark counts.
MoveRow split_move_row(std::string_view line);

// Whether words such as "初手から" or "第1図以下の指し手" say that the game's own moves follow.
bool introduces_moves(std::string_view words, bool is_first_row);

// Whether the words after a move make it their subject, as "が好手" does and "と進んだ" does not.
bool discusses_move(std::string_view words);

// Whether the words after some moves, such as "なら" or "と進めば", say that they were not played.
bool supposes_moves(std::string_view words);

}  // namespace yomikiri::kifu
