#pragma once

#include <span>
#include <string_view>

#include "shogi/board.h"

namespace yomikiri {

struct Handicap {
  std::string_view english;
  std::string_view japanese;
  std::string_view removed;  // White's squares that are left empty

  // White moves first, unless nothing is removed.
  Board board() const;
};

// The even game first.
std::span<const Handicap> handicaps();

// By English or Japanese name, in their usual spellings. Null if there is none.
const Handicap* find_handicap(std::string_view name);

}  // namespace yomikiri
