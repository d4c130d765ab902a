// Moves in Japanese notation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "kifu/scanner.h"
#include "shogi/board.h"

namespace yomikiri::kifu {

// `previous` is where the move before went, or kNoSquare.
std::string kif_move_text(const Board& board, Move move, Square previous);  // "５八金(49)"
std::string ki2_move_text(const Board& board, Move move, Square previous);  // "▲５八金右"

// "▲７六歩△３四歩"
std::vector<std::string> ki2_line_words(Board board, std::span<const Move> moves, Square previous);
std::string ki2_line_text(const Board& board, std::span<const Move> moves, Square previous);

// A move as a record describes it.
struct WrittenMove {
  enum Motion : std::uint8_t { kAnyMotion, kForward, kBackward, kSideways };
  enum Flank : std::uint8_t { kAnyFlank, kLeft, kRight, kStraight };

  std::optional<Color> side;
  Square to = kNoSquare;  // kNoSquare for 同
  Square from = kNoSquare;
  PieceType type = kNoType;
  Motion motion = kAnyMotion;
  Flank flank = kAnyFlank;
  bool promotes = false;
  bool drops = false;
};

// These leave the scanner anywhere if they find nothing.
std::optional<Color> scan_side_mark(Scanner& scanner);
std::optional<Color> scan_side_name(Scanner& scanner);  // 先手, 上手 and so on
PieceType scan_piece(Scanner& scanner);                 // kNoType if there is none
std::optional<WrittenMove> scan_move(Scanner& scanner);

// The "0:07/00:01:30" after a move, as the milliseconds of that move. The total is not kept.
std::optional<std::int64_t> scan_move_time(Scanner& scanner);

// The move that is meant, which may still be illegal. Otherwise no move, and `cause` says why.
Move resolve_move(const WrittenMove& written, const Board& board, Square previous,
                  std::string& cause);

// The pieces of the side to move that are of `type` and attack `to`.
Bitboard origins(const Board& board, PieceType type, Square to);

}  // namespace yomikiri::kifu
