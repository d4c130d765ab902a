#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/jkf/jkf.h"
#include "kifu/jkf/json_tape.h"
#include "kifu/notation.h"
#include "kifu/start.h"

namespace yomikiri::kifu {
namespace {

// Adds an item to the array or the object that is open at the end of `out`.
void add_item(std::string& out, std::string_view item) {
  if (out.back() != '{' && out.back() != '[') out += ',';
  out += item;
}

std::string jkf_square(Square square) {
  return fmt::format(R"({{"x":{},"y":{}}})", file_of(square) + 1, rank_of(square) + 1);
}

std::string jkf_start(const Board& board) {
  const Handicap* handicap = handicap_of(board);
  if (handicap != nullptr && is_widely_known(*handicap)) {
    return fmt::format(R"({{"preset":"{}"}})", kJkfPresets[handicap - handicaps().data()]);
  }
  std::string out =
      fmt::format(R"({{"preset":"OTHER","data":{{"color":{},"board":[)", int{board.side()});
  for (const Square square : kSquares) {
    const Piece piece = board.at(square);
    if (rank_of(square) == 0) add_item(out, "[");
    add_item(out, piece == kNoPiece ? "{}"
                                    : fmt::format(R"({{"color":{},"kind":"{}"}})",
                                                  int{color_of(piece)}, csa_piece(type_of(piece))));
    if (rank_of(square) == 8) out += ']';
  }
  out += R"(],"hands":[)";
  for (const Color color : kColors) {
    add_item(out, "{");
    for (const PieceType type : kHandTypes) {
      add_item(out, fmt::format(R"("{}":{})", csa_piece(type), board.hand(color).count(type)));
    }
    out += '}';
  }
  return out + "]}}";
}

// Viewers build the move's Japanese text from "same", "promote" and "relative".
std::string jkf_move(const Board& board, Move move, Move previous) {
  constexpr std::pair<std::string_view, char> kLetters[] = {
      {"左", 'L'}, {"右", 'R'}, {"直", 'C'}, {"上", 'U'}, {"引", 'D'}, {"寄", 'M'}, {"打", 'H'}};
  const std::string text = ki2_move_text(board, move, kNoSquare);
  std::string out = fmt::format(R"("move":{{"color":{})", int{board.side()});
  if (!move.is_drop()) add_item(out, R"("from":)" + jkf_square(move.from()));
  add_item(out, fmt::format(R"("to":{},"piece":"{}")", jkf_square(move.to()),
                            csa_piece(type_of(board.moved_piece(move)))));
  if (previous && previous.to() == move.to()) add_item(out, R"("same":true)");
  if (text.ends_with("成")) add_item(out, fmt::format(R"("promote":{})", move.is_promotion()));
  if (const Piece taken = board.at(move.to()); taken != kNoPiece) {
    add_item(out, fmt::format(R"("capture":"{}")", csa_piece(type_of(taken))));
  }
  std::string relative;
  for (const auto& [word, letter] : kLetters) {
    if (contains(text, word)) relative += letter;
  }
  if (!relative.empty()) add_item(out, fmt::format(R"("relative":"{}")", relative));
  return out + '}';
}

void add_comments(std::string& out, const Node& node) {
  if (node.comment.empty()) return;
  add_item(out, R"("comments":[)");
  for (const std::string_view line : split_lines(node.comment)) add_item(out, json_quote(line));
  out += ']';
}

// The state before a node.
struct JkfPlace {
  Board board;
  Move previous{};
  std::array<std::int64_t, 2> spent{};  // Milliseconds, by colour
};

// The recursion is as deep as the variations, which the readers limit.
void add_line(std::string& out, const Record& record, int first, JkfPlace place, bool is_fork) {
  for (int index = first; index != kNoNode; index = record.nodes[index].next) {
    const Node& node = record.nodes[index];
    const Color side = place.board.side();
    add_item(out, "\n{");
    out += node.move ? jkf_move(place.board, node.move, place.previous)
                     : fmt::format(R"("special":"{}")", csa_ending(node.ending, side));
    if (node.milliseconds) {
      const std::int64_t now = *node.milliseconds / 1000;
      const std::int64_t total = (place.spent[side] + *node.milliseconds) / 1000;
      out += fmt::format(R"(,"time":{{"now":{{"m":{},"s":{}}},"total":{{"h":{},"m":{},"s":{}}}}})",
                         now / 60, now % 60, total / 3600, total / 60 % 60, total % 60);
    }
    add_comments(out, node);
    // All the alternatives are listed on the first of them.
    if (node.alternative != kNoNode && !(is_fork && index == first)) {
      add_item(out, R"("forks":[)");
      for (int fork = node.alternative; fork != kNoNode; fork = record.nodes[fork].alternative) {
        add_item(out, "[");
        add_line(out, record, fork, place, true);
        out += ']';
      }
      out += ']';
    }
    out += '}';
    if (node.move) place.board.play(node.move);
    place.previous = node.move;
    place.spent[side] += node.milliseconds.value_or(0);
  }
}

}  // namespace

std::string write_jkf(const Record& record) {
  std::string out = R"({"header":{)";
  for (const Header& header : record.headers) {
    add_item(out, json_quote(header.key) + ':' + json_quote(header.value));
  }
  out += fmt::format("}},\n\"initial\":{},\n\"moves\":[{{", jkf_start(record.start.board));
  add_comments(out, record.nodes[0]);
  out += '}';
  add_line(out, record, record.nodes[0].next, {record.start.board}, false);
  return out + "]}\n";
}

}  // namespace yomikiri::kifu
