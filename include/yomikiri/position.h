// Positions are written in SFEN, and moves as in USI: "7g7f", "8h2b+", "P*5e". A Position also
// reads moves in Japanese, western and CSA notation: "▲７六歩", "P-7f", "+7776FU".
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/error.h"

namespace yomikiri {

class Game;

// A move in 16 bits, as in PackedSfenValue, for loops where text would cost too much. 0 is no move.
using MoveCode = std::uint16_t;

// They check the form alone, and throw InputError.
MoveCode move_code(std::string_view usi);
std::string move_text(MoveCode code);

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

  struct Handicap {
    std::string name;      // "2-piece"
    std::string japanese;  // "二枚落ち"
    std::string sfen;
  };

  using MoveBuffer = std::array<MoveCode, 600>;  // No position has more legal moves.

  static std::vector<Handicap> handicaps();              // The even game first
  static Position from_handicap(std::string_view name);  // In either language

  // "startpos" or an SFEN, and perhaps "moves" and the moves; or a diagram or a record.
  explicit Position(std::string_view text = "startpos");
  Position(const Position& other);
  Position& operator=(const Position& other);
  ~Position();

  std::string sfen() const;
  std::string usi() const;  // "position startpos moves 7g7f"
  std::string start_sfen() const;
  std::vector<std::string> moves() const;
  int plies() const;  // How many moves there are to take back

  int move_number() const;  // Of the next move
  std::optional<Piece> at(Square square) const;
  int in_hand(Color color, PieceType type) const;
  std::uint64_t key() const;  // A hash of the board, the hands and the side to move

  Color side_to_move() const;
  bool black_to_move() const;
  bool in_check() const;
  std::vector<std::string> legal_moves() const;
  std::vector<Move> typed_legal_moves() const;

  std::span<const MoveCode> legal_move_codes(MoveBuffer& buffer) const;
  bool is_legal(std::string_view move) const;

  // These take a legal move.
  Move parse_move(std::string_view move) const;
  std::string japanese(std::string_view move) const;  // "▲７六歩"
  std::string western(std::string_view move) const;   // "P-7f", "Bx2b+", "G6i-5h"
  std::string csa(std::string_view move) const;       // "+7776FU"

  // By mate, repetition or perpetual check.
  Outcome outcome() const;
  std::string end_reason() const;  // "ongoing", "no-legal-move", "repetition" or "perpetual-check"
  int occurrences() const;         // Of this position in the game, this one among them
  bool can_declare() const;        // Whether the side to move wins by the 27-point rule

  // Both mark the last move.
  std::string diagram(bool ascii = false) const;  // Lines for a terminal
  std::string svg(bool ascii = false) const;

  // A game may have 100,000 moves.
  void play(std::string_view move);
  void play_move(const Move& move) { play(move.usi()); }
  void play_code(MoveCode move);
  void play_all(std::string_view moves);  // "7g7f 3c3d", "▲７六歩△３四歩"
  bool undo();                            // False at the start

  // By the board, the hands and the side to move, however they came about.
  bool operator==(const Position& other) const;

 private:
  friend struct PositionAccess;

  explicit Position(std::unique_ptr<Game> game);

  std::unique_ptr<Game> game_;
};

}  // namespace yomikiri
