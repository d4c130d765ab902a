#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shogi/board.h"
#include "shogi/rules/game_result.h"
#include "shogi/text/sfen.h"

namespace yomikiri {

inline constexpr int kMaxGamePlies = 100'000;

// A starting position and the legal moves played from it.
class Game {
 public:
  Game() : Game(parse_setup(kStartSfen)) {}
  explicit Game(const Setup& setup);

  const Board& board() const { return boards_.back(); }
  const Board& board_at(int ply) const { return boards_[ply]; }
  const std::vector<Move>& moves() const { return moves_; }
  int plies() const { return static_cast<int>(moves_.size()); }
  int move_number() const { return first_move_number_ + plies(); }
  Setup setup() const { return {boards_.front(), first_move_number_}; }
  std::string sfen() const { return to_sfen(board(), move_number()); }

  // "position startpos moves 7g7f"
  std::string usi_position() const;

  // `move` must be legal. Play may go on after a repetition, as it does in analysis.
  void play(Move move);
  void undo();

  // Plays USI moves separated by spaces. Throws InputError, naming the move and its place.
  void play_usi(std::string_view moves);

  // Whether the last move has ended the game.
  GameResult result(const GameRules& rules = {}) const;

  // What would come of a declaration by the side to move.
  GameResult result_of_declaring(EnteringKingRule rule) const;

 private:
  bool checked_throughout(Color color, int since_ply) const;

  std::vector<Board> boards_;
  std::vector<Move> moves_;
  int first_move_number_;
};

// Reads "[position] (startpos | [sfen] SFEN) [moves ...]", also as plain_position_text() takes it.
// Throws InputError.
Game parse_game(std::string_view pasted);

}  // namespace yomikiri
