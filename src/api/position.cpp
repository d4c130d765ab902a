#include <fmt/core.h>

#include "api/access.h"
#include "kifu/notation.h"
#include "kifu/pasted.h"
#include "shogi/moves/legal_move.h"
#include "shogi/moves/movegen.h"
#include "shogi/zobrist.h"

namespace yomikiri {
namespace {

bool goes_in_hand(Position::PieceType type) {
  return type >= Position::PieceType::kPawn && type <= Position::PieceType::kGold;
}

Position::Square public_square(Square square) { return {file_of(square) + 1, rank_of(square) + 1}; }

Square inner_square(Position::Square square) {
  if (square.file < 1 || square.file > 9 || square.rank < 1 || square.rank > 9) {
    throw InputError(
        fmt::format("there is no square on file {} and rank {}", square.file, square.rank));
  }
  return square_at(square.file - 1, square.rank - 1);
}

Position::Move typed_move(const Board& board, Move move) {
  Position::Move typed{{},
                       public_square(move.to()),
                       public_type(type_of(board.moved_piece(move))),
                       move.is_promotion()};
  if (!move.is_drop()) typed.from = public_square(move.from());
  if (const Piece victim = board.at(move.to()); victim != kNoPiece)
    typed.captured = public_type(type_of(victim));
  return typed;
}

}  // namespace

std::string Position::Move::usi() const {
  if (from) return to_usi(inner_square(*from)) + to_usi(inner_square(to)) + (promotes ? "+" : "");
  if (promotes || !goes_in_hand(piece))
    throw InputError("a king or a promoted piece cannot be dropped");
  return to_usi(yomikiri::Move::drop(inner_type(piece), inner_square(to)));
}

Position::Position(std::string_view text)
    : game_(std::make_unique<Game>(kifu::parse_pasted_game(text, [](const std::string&) {}))) {}
Position::Position(const Position& other) : game_(std::make_unique<Game>(*other.game_)) {}
Position::~Position() = default;

Position& Position::operator=(const Position& other) {
  if (this != &other) *game_ = *other.game_;
  return *this;
}

std::string Position::sfen() const { return game_->sfen(); }
std::string Position::usi() const { return game_->usi_position(); }
std::vector<std::string> Position::moves() const { return usi_words(game_->moves()); }

int Position::move_number() const { return game_->move_number(); }

std::optional<Position::Piece> Position::at(Square square) const {
  const yomikiri::Piece piece = game_->board().at(inner_square(square));
  if (piece == kNoPiece) return std::nullopt;
  return Piece{static_cast<Color>(color_of(piece)), public_type(type_of(piece))};
}

int Position::in_hand(Color color, PieceType type) const {
  const Hand hand = game_->board().hand(color == Color::kBlack ? kBlack : kWhite);
  return goes_in_hand(type) ? hand.count(inner_type(type)) : 0;
}

std::uint64_t Position::key() const { return kZobrist.key(game_->board()); }

Position::Color Position::side_to_move() const { return static_cast<Color>(game_->board().side()); }
bool Position::black_to_move() const { return game_->board().side() == kBlack; }
bool Position::in_check() const { return yomikiri::in_check(game_->board()); }

std::vector<std::string> Position::legal_moves() const {
  const MoveList moves(game_->board());
  return usi_words({moves.begin(), moves.end()});
}

std::vector<Position::Move> Position::typed_legal_moves() const {
  std::vector<Move> moves;
  for (const yomikiri::Move move : MoveList(game_->board()))
    moves.push_back(typed_move(game_->board(), move));
  return moves;
}

Position::Move Position::parse_move(std::string_view move) const {
  return typed_move(game_->board(), parse_legal_move(game_->board(), move));
}

std::string Position::japanese(std::string_view move) const {
  const Board& board = game_->board();
  return kifu::ki2_move_text(board, parse_legal_move(board, move),
                             game_->moves().empty() ? kNoSquare : game_->moves().back().to());
}

std::string Position::end_reason() const { return std::string(to_string(game_->result().reason)); }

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
