// Starting positions, as every format needs them.
#pragma once

#include "shogi/board.h"
#include "shogi/rules/handicap.h"

namespace yomikiri::kifu {

const Board& even_start();

// The handicap, or the even game, that starts with `board`. Null if there is none.
const Handicap* handicap_of(const Board& board);

// Many programs do not know the names of the three-, five- and seven-piece handicaps.
bool is_widely_known(const Handicap& handicap);

}  // namespace yomikiri::kifu
