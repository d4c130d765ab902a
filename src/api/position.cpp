#include "api/access.h"
#include "shogi/moves/legal_move.h"
#include "shogi/moves/movegen.h"

namespace yomikiri {

Position::Position(std::string_view text) : game_(std::make_unique<Game>(parse_game(text))) {}
Position::Position(const Position& other) : game_(std::make_unique<Game>(*other.game_)) {}
Position::~Position() = default;

Position& Position::operator=(const Position& other) {
  if (this != &other) *game_ = *other.game_;
  return *this;
}

std::string Position::sfen() const { return game_->sfen(); }
std::string Position::usi() const { return game_->usi_position(); }
std::vector<std::string> Position::moves() const { return usi_words(game_->moves()); }

bool Position::black_to_move() const { return game_->board().side() == kBlack; }
bool Position::in_check() const { return yomikiri::in_check(game_->board()); }

std::vector<std::string> Position::legal_moves() const {
  const MoveList moves(game_->board());
  return usi_words({moves.begin(), moves.end()});
}

Position::Outcome Position::outcome() const {
  const GameResult result = game_->result();
  if (result.winner) return win_of(*result.winner);
  return !result.is_over() ? Outcome::kOngoing : Outcome::kDraw;
}

void Position::play(std::string_view move) { game_->play(parse_legal_move(game_->board(), move)); }

bool Position::undo() {
  if (game_->plies() == 0) return false;
  game_->undo();
  return true;
}

}  // namespace yomikiri
