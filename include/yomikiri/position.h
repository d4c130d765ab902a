// Positions are written in SFEN, and moves as in USI: "7g7f", "8h2b+", "P*5e".
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/error.h"

namespace yomikiri {

class Game;

// A position, with the moves that led to it. What is given a bad move, square or text throws
// InputError, and then changes nothing.
class Position {
 public:
  enum class Outcome { kOngoing, kBlackWins, kWhiteWins, kDraw };
  enum class Color { kBlack, kWhite };
  enum class PieceType {
    kPawn,
    kLance,
    kKnight,
    kSilver,
    kBishop,
    kRook,
    kGold,
    kKing,
    kPromotedPawn,
    kPromotedLance,
    kPromotedKnight,
    kPromotedSilver,
    kHorse,
    kDragon
  };

  // Both count from 1, as in records: 7g is {7, 7}.
  struct Square {
    int file = 1;
    int rank = 1;

    bool operator==(const Square&) const = default;
  };

  struct Piece {
    Color color = Color::kBlack;
    PieceType type = PieceType::kPawn;

    bool operator==(const Piece&) const = default;
  };

  struct Move {
    std::optional<Square> from{};  // Empty for a drop
    Square to{};
    PieceType piece = PieceType::kPawn;  // Before it promotes. Only a drop needs it to be played.
    bool promotes = false;
    std::optional<PieceType> captured{};  // Not needed to play it

    std::string usi() const;
    bool operator==(const Move&) const = default;
  };

  // "startpos" or an SFEN, and perhaps "moves" and the moves; or a diagram or a record.
  explicit Position(std::string_view text = "startpos");
  Position(const Position& other);
  Position& operator=(const Position& other);
  ~Position();

  std::string sfen() const;
  std::string usi() const;  // "position startpos moves 7g7f"
  std::vector<std::string> moves() const;

  int move_number() const;  // Of the next move
  std::optional<Piece> at(Square square) const;
  int in_hand(Color color, PieceType type) const;
  std::uint64_t key() const;  // A hash of the board, the hands and the side to move

  Color side_to_move() const;
  bool black_to_move() const;
  bool in_check() const;
  std::vector<std::string> legal_moves() const;
  std::vector<Move> typed_legal_moves() const;

  // These two take a legal move.
  Move parse_move(std::string_view move) const;
  std::string japanese(std::string_view move) const;  // "▲７六歩"

  // By mate, repetition or perpetual check.
  Outcome outcome() const;
  std::string end_reason() const;  // "ongoing", "no-legal-move", "repetition" or "perpetual-check"

  void play(std::string_view move);
  void play_move(const Move& move) { play(move.usi()); }
  bool undo();  // False at the start

 private:
  friend struct PositionAccess;

  std::unique_ptr<Game> game_;
};

}  // namespace yomikiri
