#include "kifu/psn/psn.h"
#include "shogi/text/names.h"

namespace yomikiri::kifu {
namespace {

// "7f" or "76". Takes nothing if there is none.
Square scan_western_square(Scanner& scanner) {
  const std::string_view text = scanner.rest();
  if (text.size() < 2) return kNoSquare;
  const int file = text[0] - '1';
  const int rank = text[1] - (is_digit(text[1]) ? '1' : 'a');
  if (!is_on_board(file, rank)) return kNoSquare;
  scanner.skip(2);
  return square_at(file, rank);
}

PieceType scan_western_piece(Scanner& scanner) {
  const bool is_promoted = scanner.take("+");
  const std::optional<Piece> piece =
      scanner.done() ? std::nullopt : parse_piece_letter(scanner.rest()[0]);
  if (!piece || color_of(*piece) != kBlack) return kNoType;
  scanner.skip(1);
  const PieceType type = type_of(*piece);
  if (!is_promoted) return type;
  return can_promote(type) ? promoted(type) : kNoType;
}

}  // namespace

std::optional<WrittenMove> parse_western_move(std::string_view word) {
  Scanner scanner(word);
  WrittenMove move;
  move.side = scan_side_mark(scanner);
  move.type = scan_western_piece(scanner);
  if (move.type == kNoType) return std::nullopt;
  move.from = scan_western_square(scanner);
  move.drops = move.from == kNoSquare && scanner.take("*", "'", "’", "@");
  const bool captures = !move.drops && scanner.take("x", "×");
  const bool joined = move.drops || captures || scanner.take("-", "–");
  move.to = scan_western_square(scanner);
  if (move.to == kNoSquare && !joined) std::swap(move.from, move.to);
  // A capture with no square is on the square of the move before.
  if (move.to == kNoSquare && !captures) return std::nullopt;
  move.promotes = scanner.take("+");
  while (scanner.take("=", "!", "?", "#")) continue;
  return scanner.done() ? std::optional(move) : std::nullopt;
}

std::string western_move_text(const Board& board, Move move) {
  if (move.is_drop()) return to_usi(move);
  const PieceType type = type_of(board.at(move.from()));
  const Color side = board.side();
  const bool may_promote = can_promote(type) && (in_promotion_zone(side, move.from()) ||
                                                 in_promotion_zone(side, move.to()));
  std::string text = to_usi(make_piece(kBlack, type));
  if (origins(board, type, move.to()).has_several()) text += to_usi(move.from());
  text += (board.at(move.to()) == kNoPiece ? '-' : 'x') + to_usi(move.to());
  return text + (move.is_promotion() ? "+" : may_promote ? "=" : "");
}

}  // namespace yomikiri::kifu
