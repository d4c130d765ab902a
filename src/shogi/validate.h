// Why a position or a move breaks the rules, in words for the user.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "shogi/board.h"

namespace yomikiri {

// The pieces of an unpromoted type in the game: on the board, promoted or not, and in both hands.
int count_in_play(const Board& board, PieceType type);

// Empty for a position that can be played on. Kings may be missing.
std::optional<std::string> why_impossible(const Board& board);

// Throws InputError for an impossible position.
void validate(const Board& board);

// Empty for a legal move.
std::optional<std::string> why_illegal(const Board& board, Move move);

// Throws InputError, naming the move and the cause.
Move parse_legal_move(const Board& board, std::string_view text);

}  // namespace yomikiri
