#include <fmt/core.h>

#include <cstring>

#include "api/access.h"
#include "base/text.h"
#include "draw/svg_board.h"
#include "kifu/csa/csa.h"
#include "kifu/notation.h"
#include "kifu/pasted.h"
#include "kifu/psn/psn.h"
#include "shogi/moves/legal_move.h"
#include "shogi/moves/movegen.h"
#include "shogi/moves/well_formed.h"
#include "shogi/rules/handicap.h"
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

Move last_move(const Game& game) { return game.moves().empty() ? Move{} : game.moves().back(); }

// In any notation.
Move legal_move_in(const Game& game, std::string_view text) {
  const Board& board = game.board();
  if (const std::optional<Move> move = parse_usi_move(text)) {
    return is_legal(board, *move) ? *move : parse_legal_move(board, text);
  }
  if (const auto written = kifu::parse_csa_move(board, trim(text))) {
    std::string cause;
    const Move move = kifu::resolve_move(*written, board, kNoSquare, cause);
    if (!move) throw InputError(fmt::format("{} is illegal: {}", quote(text), cause));
    return parse_legal_move(board, to_usi(move));
  }
  Game after = game;
  kifu::play_pasted_moves(after, text);
  if (after.plies() != game.plies() + 1) {
    throw InputError(fmt::format("{} is not one move", quote(text)));
  }
  return after.moves().back();
}

void play_within_limit(Game& game, Move move) {
  if (game.plies() >= kMaxGamePlies) {
    throw InputError(fmt::format("the game is longer than the limit of {} moves", kMaxGamePlies));
  }
  game.play(move);
}

draw::Script script_of(bool ascii) {
  return ascii ? draw::Script::kAscii : draw::Script::kJapanese;
}

}  // namespace

MoveCode move_code(std::string_view usi) {
  if (const std::optional<Move> move = parse_usi_move(usi)) return move->bits();
  throw InputError(
      fmt::format("{} is not a move in USI notation, such as 7g7f, 8h2b+ or P*5e", quote(usi)));
}

std::string move_text(MoveCode code) {
  const Move move = Move::from_bits(code);
  if (!is_well_formed(move)) throw InputError(fmt::format("{} is not the code of a move", code));
  return to_usi(move);
}

std::string Position::Move::usi() const {
  if (from) return to_usi(inner_square(*from)) + to_usi(inner_square(to)) + (promotes ? "+" : "");
  if (promotes || !goes_in_hand(piece))
    throw InputError("a king or a promoted piece cannot be dropped");
  return to_usi(yomikiri::Move::drop(inner_type(piece), inner_square(to)));
}

std::vector<Position::Handicap> Position::handicaps() {
  std::vector<Handicap> all;
  for (const auto& known : yomikiri::handicaps()) {
    all.push_back(
        {std::string(known.english), std::string(known.japanese), to_sfen(known.board())});
  }
  return all;
}

Position Position::from_handicap(std::string_view name) {
  if (const auto* known = find_handicap(name)) return PositionAccess::of(Setup{known->board()});
  std::string names;
  for (const Handicap& known : handicaps()) names += (names.empty() ? "" : ", ") + known.name;
  throw InputError(fmt::format("unknown handicap {}; there are {}", quote(name), names));
}

Position::Position(std::unique_ptr<Game> game) : game_(std::move(game)) {}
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
int Position::plies() const { return game_->plies(); }

std::string Position::start_sfen() const {
  const Setup start = game_->setup();
  return to_sfen(start.board, start.move_number);
}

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

std::span<const MoveCode> Position::legal_move_codes(MoveBuffer& buffer) const {
  static_assert(std::tuple_size_v<MoveBuffer> == kMaxMoves && sizeof(yomikiri::Move) == 2);
  const MoveList moves(game_->board());
  std::memcpy(buffer.data(), moves.begin(), moves.size() * sizeof(MoveCode));
  return std::span(buffer).first(moves.size());
}

bool Position::is_legal(std::string_view move) const {
  if (const auto usi = parse_usi_move(move)) return yomikiri::is_legal(game_->board(), *usi);
  try {
    legal_move_in(*game_, move);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

Position::Move Position::parse_move(std::string_view move) const {
  return typed_move(game_->board(), legal_move_in(*game_, move));
}

std::string Position::japanese(std::string_view move) const {
  return kifu::ki2_move_text(game_->board(), legal_move_in(*game_, move),
                             game_->moves().empty() ? kNoSquare : game_->moves().back().to());
}

std::string Position::western(std::string_view move) const {
  return kifu::western_move_text(game_->board(), legal_move_in(*game_, move));
}

std::string Position::csa(std::string_view move) const {
  return kifu::csa_move_text(game_->board(), legal_move_in(*game_, move));
}

std::string Position::end_reason() const { return std::string(to_string(game_->result().reason)); }

Position::Outcome Position::outcome() const {
  const GameResult result = game_->result();
  if (result.winner) return win_of(*result.winner);
  return !result.is_over() ? Outcome::kOngoing : Outcome::kDraw;
}

int Position::occurrences() const {
  int count = 0;
  for (int ply = plies(); ply >= 0; ply -= 2) count += game_->board_at(ply) == game_->board();
  return count;
}

bool Position::can_declare() const {
  return declare(game_->board(), EnteringKingRule::kPoints27) == Declaration::kWin;
}

std::string Position::diagram(bool ascii) const {
  return draw::board_text(game_->board(), script_of(ascii), last_move(*game_));
}

std::string Position::svg(bool ascii) const {
  return draw::board_svg(game_->board(), script_of(ascii), last_move(*game_));
}

bool Position::operator==(const Position& other) const {
  return game_->board() == other.game_->board();
}

void Position::play(std::string_view move) {
  play_within_limit(*game_, legal_move_in(*game_, move));
}

void Position::play_code(MoveCode move) {
  if (!yomikiri::is_legal(game_->board(), yomikiri::Move::from_bits(move))) {
    return play(move_text(move));  // It says why.
  }
  play_within_limit(*game_, yomikiri::Move::from_bits(move));
}

void Position::play_all(std::string_view moves) {
  Game after = *game_;
  kifu::play_pasted_moves(after, moves);
  *game_ = std::move(after);
}

bool Position::undo() {
  if (game_->plies() == 0) return false;
  game_->undo();
  return true;
}

}  // namespace yomikiri
