// Starting positions, as every format needs them.
#pragma once

#include <optional>
#include <string_view>

#include "shogi/board.h"
#include "shogi/rules/handicap.h"

namespace yomikiri::kifu {

const Board& even_start();

// The handicap, or the even game, that starts with `board`. Null if there is none.
const Handicap* handicap_of(const Board& board);

// The start that a record calls `name`: a standard handicap, or one that playing sites add.
std::optional<Board> start_named(std::string_view name);

// Many programs do not know the names of the three-, five- and seven-piece handicaps.
bool is_widely_known(const Handicap& handicap);

}  // namespace yomikiri::kifu
