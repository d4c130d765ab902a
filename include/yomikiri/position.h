// Positions are written in SFEN, and moves as in USI: "7g7f", "8h2b+", "P*5e".
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "yomikiri/error.h"

namespace yomikiri {

class Game;

// A position, with the moves that led to it. What takes text throws InputError, and then changes
// nothing.
class Position {
 public:
  enum class Outcome { kOngoing, kBlackWins, kWhiteWins, kDraw };

  // "startpos" or an SFEN, and perhaps "moves" and the moves.
  explicit Position(std::string_view text = "startpos");
  Position(const Position& other);
  Position& operator=(const Position& other);
  ~Position();

  std::string sfen() const;
  std::string usi() const;  // "position startpos moves 7g7f"
  std::vector<std::string> moves() const;

  bool black_to_move() const;
  bool in_check() const;
  std::vector<std::string> legal_moves() const;

  // By mate, repetition or perpetual check.
  Outcome outcome() const;

  void play(std::string_view move);
  bool undo();  // False at the start

 private:
  friend struct PositionAccess;

  std::unique_ptr<Game> game_;
};

}  // namespace yomikiri
