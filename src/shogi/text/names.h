// Squares, pieces and moves as USI text and as English words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shogi/move.h"
#include "shogi/types.h"

namespace yomikiri {

std::string_view english_name(Color color);     // "Black"
std::string_view english_name(PieceType type);  // "promoted pawn"

std::string to_usi(Square square);                // "7g"
std::string to_usi(Piece piece);                  // "P", "+r"
std::string to_usi(Move move);                    // "8h2b+", "P*5e"
std::string to_usi(std::span<const Move> moves);  // "7g7f 3c3d"
std::vector<std::string> usi_words(std::span<const Move> moves);

// An unpromoted piece: upper case for Black, lower case for White.
std::optional<Piece> parse_piece_letter(char letter);

// Reads the form alone; the move may be illegal. See parse_legal_move().
std::optional<Move> parse_usi_move(std::string_view text);

}  // namespace yomikiri
