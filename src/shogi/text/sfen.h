#pragma once

#include <string>
#include <string_view>

#include "shogi/board.h"

namespace yomikiri {

inline constexpr std::string_view kStartSfen =
    "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

struct Setup {
  Board board;
  int move_number = 1;
};

// Reads "BOARD SIDE HANDS [NUMBER]". Throws InputError for malformed text or an impossible
// position. See parse_game() for everything else that people paste.
Setup parse_setup(std::string_view sfen);
inline Board parse_sfen(std::string_view sfen) { return parse_setup(sfen).board; }

// Checks the form alone, so the position may be impossible.
Setup parse_unchecked_setup(std::string_view sfen);

// Hands are written in the customary order, so equal positions give equal text.
std::string to_sfen(const Board& board, int move_number = 1);

}  // namespace yomikiri
