#include "draw/text_board.h"

#include <fmt/core.h>

#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::draw {
namespace {

std::string hand_line(const Board& board, Color color, Script script) {
  const Hand hand = board.hand(color);
  if (script == Script::kJapanese) {
    return fmt::format("{}の持駒：{}\n", japanese::side_name(color), japanese::hand_text(hand));
  }
  std::string line = fmt::format("{}'s hand:", english_name(color));
  for (const PieceType type : kHandTypes) {
    if (!hand.has(type)) continue;
    line += " " + to_usi(make_piece(color, type));
    if (hand.count(type) > 1) line += std::to_string(hand.count(type));
  }
  return line + (hand.empty() ? " none\n" : "\n");
}

// Three columns wide in either script.
std::string square_text(Piece piece, Script script) {
  if (script == Script::kAscii) {
    return fmt::format("{:>3}", piece == kNoPiece ? "." : to_usi(piece));
  }
  return fmt::format("{}{}", color_of(piece) == kWhite ? 'v' : ' ',
                     japanese::piece_glyph(type_of(piece)));
}

}  // namespace

std::string board_text(const Board& board, Script script, Move last_move) {
  const bool ascii = script == Script::kAscii;
  const std::string edge = "+" + std::string(9 * 4, '-') + "+\n";
  std::string text = hand_line(board, kWhite, script);
  for (int file = 8; file >= 0; --file) {
    text += ascii ? fmt::format("{:4}", file + 1) : fmt::format("  {}", japanese::file_name(file));
  }
  text += "\n" + edge;
  for (int rank = 0; rank < 9; ++rank) {
    text += '|';
    for (int file = 8; file >= 0; --file) {
      const Square square = square_at(file, rank);
      text += square_text(board.at(square), script);
      text += last_move && last_move.to() == square ? '*' : ' ';
    }
    text += ascii ? fmt::format("| {:c}\n", 'a' + rank)
                  : fmt::format("| {}\n", japanese::rank_name(rank));
  }
  return text + edge + hand_line(board, kBlack, script);
}

}  // namespace yomikiri::draw
