// Why a move breaks the rules, in words for the user.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shogi/board.h"

namespace yomikiri {

// Empty for a legal move.
std::optional<std::string> why_illegal(const Board& board, Move move);

// Throws InputError, naming the move and the cause.
Move parse_legal_move(const Board& board, std::string_view text);

}  // namespace yomikiri
