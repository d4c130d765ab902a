// Colours, squares and pieces.
//
// Squares run down each file in turn: 1a = 0, 1i = 8, 2a = 9, 9i = 80. Files and ranks count from
// zero here. Black moves toward rank 0.
#pragma once

#include <array>
#include <cstdint>

namespace yomikiri {

enum Color : std::uint8_t { kBlack, kWhite };
inline constexpr std::array<Color, 2> kColors = {kBlack, kWhite};

constexpr Color operator~(Color color) { return static_cast<Color>(color ^ 1); }

// kNoSquare is where a missing king stands. Attack tables give it no attacks.
enum Square : std::uint8_t { kNoSquare = 81 };
inline constexpr int kSquareCount = 81;

constexpr Square square_at(int file, int rank) { return static_cast<Square>(file * 9 + rank); }
constexpr int file_of(Square square) { return square / 9; }
constexpr int rank_of(Square square) { return square % 9; }
constexpr bool is_on_board(int file, int rank) {
  return file >= 0 && file < 9 && rank >= 0 && rank < 9;
}
constexpr Square rotated(Square square) { return static_cast<Square>(80 - square); }

// 0 is the farthest rank from `color`'s camp.
constexpr int relative_rank(Color color, Square square) {
  return color == kBlack ? rank_of(square) : 8 - rank_of(square);
}
constexpr bool in_promotion_zone(Color color, Square square) {
  return relative_rank(color, square) < 3;
}

// One step forward; `square` must not be on the last rank.
constexpr Square ahead(Color color, Square square) {
  return static_cast<Square>(color == kBlack ? square - 1 : square + 1);
}

inline constexpr std::array<Square, kSquareCount> kSquares = [] {
  std::array<Square, kSquareCount> squares{};
  for (int i = 0; i < kSquareCount; ++i) squares[i] = static_cast<Square>(i);
  return squares;
}();

// Promotion adds 8. The order is that of drops in PackedSfenValue moves.
enum PieceType : std::uint8_t {
  kNoType,
  kPawn,
  kLance,
  kKnight,
  kSilver,
  kBishop,
  kRook,
  kGold,
  kKing,
  kProPawn,
  kProLance,
  kProKnight,
  kProSilver,
  kHorse,
  kDragon,
};
inline constexpr int kPieceTypeCount = 15;

// What a hand can hold, in the order of SFEN and of diagrams.
inline constexpr std::array<PieceType, 7> kHandTypes = {kRook,   kBishop, kGold, kSilver,
                                                        kKnight, kLance,  kPawn};

constexpr bool can_promote(PieceType type) { return type >= kPawn && type <= kRook; }
constexpr bool is_promoted(PieceType type) { return type > kKing; }
constexpr PieceType promoted(PieceType type) { return static_cast<PieceType>(type | 8); }
constexpr PieceType unpromoted(PieceType type) {
  return is_promoted(type) ? static_cast<PieceType>(type & 7) : type;
}

// How many pieces of an unpromoted type a shogi set holds.
constexpr int count_in_set(PieceType type) {
  return type == kPawn ? 18 : type == kBishop || type == kRook || type == kKing ? 2 : 4;
}

// How many of the far ranks would leave this piece without a further move.
constexpr int dead_rank_count(PieceType type) {
  return type == kKnight ? 2 : type == kPawn || type == kLance ? 1 : 0;
}

// A type, plus 16 for White.
enum Piece : std::uint8_t { kNoPiece };
inline constexpr int kPieceCount = 32;

constexpr Piece make_piece(Color color, PieceType type) {
  return static_cast<Piece>(color << 4 | type);
}
constexpr PieceType type_of(Piece piece) { return static_cast<PieceType>(piece & 15); }
constexpr Color color_of(Piece piece) { return static_cast<Color>(piece >> 4); }

}  // namespace yomikiri
