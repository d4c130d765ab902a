#include <fmt/core.h>

#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/csa/fields.h"
#include "kifu/scanner.h"
#include "kifu/start.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

char csa_sign(Color color) { return color == kBlack ? '+' : '-'; }

std::string csa_square(Square square) {
  return {static_cast<char>('1' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::string csa_position(const Board& board) {
  std::string text;
  if (handicap_of(board) != nullptr) {
    text = "PI";
    for (const Square square : even_start().occupied().without(board.occupied())) {
      text.append(csa_square(square)).append(csa_piece(type_of(even_start().at(square))));
    }
    return text + '\n' + csa_sign(board.side()) + '\n';
  }
  for (int rank = 0; rank < 9; ++rank) {
    text += fmt::format("P{}", rank + 1);
    for (int file = 8; file >= 0; --file) {
      const Piece piece = board.at(square_at(file, rank));
      text += piece == kNoPiece ? ' ' : csa_sign(color_of(piece));
      text += csa_piece(type_of(piece));
    }
    text += '\n';
  }
  for (const Color color : kColors) {
    if (board.hand(color).empty()) continue;
    text += {'P', csa_sign(color)};
    for (const PieceType type : kHandTypes) {
      for (int i = 0; i < board.hand(color).count(type); ++i)
        text.append("00").append(csa_piece(type));
    }
    text += '\n';
  }
  return text + csa_sign(board.side()) + '\n';
}

std::string escape_note(std::string_view note) {
  std::string text;
  for (const char c : note) text += c == '\n' ? "\\n" : c == '\\' ? "\\\\" : std::string(1, c);
  return text;
}

// A value that is not in CSA's form goes into a comment, as does a header that CSA has no key for.
std::string csa_header_lines(std::string_view key, std::string_view value) {
  if (key == "備考") return fmt::format("$NOTE:{}\n", escape_note(value));
  const bool is_csa_key = key.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_+-") == key.npos;
  std::string text;
  for (const std::string_view line : split_lines(value)) {
    const std::optional<CsaField> field =
        is_csa_key ? CsaField{key, std::string(line)} : csa_field(key, line);
    if (!field || field->value != line) {
      text += fmt::format("'{}{}：{}\n", key.find_first_of("*$") == 0 ? " " : "", key, line);
    }
    if (field) text += fmt::format("${}:{}\n", field->key, field->value);
  }
  return text;
}

std::string csa_headers(const Record& record) {
  std::string text;
  for (const Color color : kColors) {
    for (const std::string_view line : split_lines(record.player(color))) {
      text += fmt::format("N{}{}\n", csa_sign(color), line);
    }
  }
  for (const Header& header : record.headers) {
    const char* value = header.value.data();
    if (value == record.player(kBlack).data() || value == record.player(kWhite).data()) continue;
    text += csa_header_lines(header.key, header.value);
  }
  return text;
}

// Only version 3 has fractions of a second, so they stand in a comment, which our reader takes.
std::string csa_time(std::int64_t milliseconds) {
  if (milliseconds % 1000 == 0) return fmt::format("T{}\n", milliseconds / 1000);
  return fmt::format("T{0}\n'T{0}.{1:03}\n", milliseconds / 1000, milliseconds % 1000);
}

void add_csa_comment(std::string& text, std::string_view comment) {
  while (!comment.empty()) {
    Scanner line(take_line(comment));
    Scanner score = line;
    const bool is_score = score.take("*評価値=") && parse_number<int>(score.rest());
    text.append(is_score ? "'** " : "'*").append((is_score ? score : line).rest()).append("\n");
  }
}

}  // namespace

std::string csa_move_text(const Board& board, Move move) {
  const PieceType type = type_of(board.moved_piece(move));
  return fmt::format("{}{}{}{}", csa_sign(board.side()),
                     move.is_drop() ? "00" : csa_square(move.from()), csa_square(move.to()),
                     csa_piece(move.is_promotion() ? promoted(type) : type));
}

// Version 2.2, because Kifu for JS refuses version 3, whose readers all take 2.2. To older readers
// the line that names the encoding is a comment.
std::string write_csa(const Record& record, bool is_first_game) {
  std::string text = is_first_game ? "'CSA encoding=UTF-8\nV2.2\n" : "/\nV2.2\n";
  text += csa_headers(record) + csa_position(record.start.board);
  Board board = record.start.board;
  for (const int index : record.main_line()) {
    const Node& node = record.nodes[index];
    if (node.move) {
      text += csa_move_text(board, node.move) + '\n';
      board.play(node.move);
    } else if (node.ending != Ending::kNone) {
      text += fmt::format("%{}\n", csa_ending(node.ending, board.side()));
    }
    if (node.milliseconds) text += csa_time(*node.milliseconds);
    add_csa_comment(text, node.comment);
  }
  return text;
}

}  // namespace yomikiri::kifu
