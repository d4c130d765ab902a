#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "kifu/csa/csa.h"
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

// What stands before the value. A header that CSA has no key for goes into a comment.
std::string csa_header_prefix(const Record& record, const Header& header) {
  for (const Color color : kColors) {
    if (header.value.data() == record.player(color).data()) return {'N', csa_sign(color)};
  }
  for (const auto& [csa, japanese] : kCsaHeaders) {
    if (japanese == header.key) return fmt::format("${}:", csa);
  }
  const bool is_csa_key =
      header.key.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_+-") == std::string::npos;
  if (is_csa_key) return fmt::format("${}:", header.key);
  return fmt::format("'{}{}：", header.key.find_first_of("*$") == 0 ? " " : "", header.key);
}

std::string csa_headers(const Record& record) {
  std::string names;
  std::string others;
  for (const Header& header : record.headers) {
    const std::string prefix = csa_header_prefix(record, header);
    const std::string value = header.key == "備考" ? escape_note(header.value) : header.value;
    for (const std::string_view line : split_lines(value)) {
      (prefix[0] == 'N' ? names : others).append(prefix).append(line).append("\n");
    }
  }
  return names + others;
}

std::string csa_move(const Board& board, Move move) {
  const PieceType type = type_of(board.moved_piece(move));
  return fmt::format("{}{}{}{}\n", csa_sign(board.side()),
                     move.is_drop() ? "00" : csa_square(move.from()), csa_square(move.to()),
                     csa_piece(move.is_promotion() ? promoted(type) : type));
}

}  // namespace

std::string write_csa(const Record& record) {
  std::string text = csa_headers(record) + csa_position(record.start.board);
  bool needs_version_3 = false;
  Board board = record.start.board;
  for (const int index : record.main_line()) {
    const Node& node = record.nodes[index];
    if (node.move) {
      text += csa_move(board, node.move);
      board.play(node.move);
    } else if (node.ending != Ending::kNone) {
      text += fmt::format("%{}\n", csa_ending(node.ending, board.side()));
      needs_version_3 |= node.ending == Ending::kMaxMoves;
    }
    if (node.milliseconds) {
      const std::int64_t fraction = *node.milliseconds % 1000;
      text += fmt::format("T{}{}\n", *node.milliseconds / 1000,
                          fraction == 0 ? "" : fmt::format(".{:03}", fraction));
      needs_version_3 |= fraction != 0;
    }
    for (const std::string_view line : split_lines(node.comment)) {
      text.append("'*").append(line).append("\n");
    }
  }
  // Only version 3 can say that it is in UTF-8.
  needs_version_3 |= std::any_of(text.begin(), text.end(), [](unsigned char c) { return c > 127; });
  return (needs_version_3 ? "'CSA encoding=UTF-8\nV3.0\n" : "V2.2\n") + text;
}

}  // namespace yomikiri::kifu
