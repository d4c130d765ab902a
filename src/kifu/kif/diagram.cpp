#include "kifu/kif/diagram.h"

#include <fmt/core.h>

#include "base/text.h"
#include "kifu/notation.h"
#include "kifu/start.h"
#include "shogi/rules/piece_set.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

std::optional<Color> scan_side_name(Scanner& scanner) {
  if (scanner.take("先手", "下手")) return kBlack;
  if (scanner.take("後手", "上手")) return kWhite;
  return std::nullopt;
}

// "十二", "12", or nothing for one.
int scan_piece_count(Scanner& scanner) {
  if (const std::optional<int> number = scanner.number()) return *number;
  if (scanner.take("十")) return 10 + scanner.numeral().value_or(0);
  return scanner.numeral().value_or(1);
}

bool is_file_numbers(std::string_view line) {
  Scanner scanner(line);
  for (int file = 9; file > 0; --file) {
    if (scanner.digit() != file) return false;
    scanner.skip_spaces();
  }
  return scanner.done();
}

std::string diagram_text(const Board& board, bool handicap_game) {
  const auto hand_line = [&](Color color) {
    return fmt::format("{}の持駒：{}\n", japanese::side_name(color, handicap_game),
                       japanese::hand_text(board.hand(color)));
  };
  const std::string edge = "+---------------------------+\n";
  std::string text = hand_line(kWhite) + "  ９ ８ ７ ６ ５ ４ ３ ２ １\n" + edge;
  for (int rank = 0; rank < 9; ++rank) {
    text += '|';
    for (int file = 8; file >= 0; --file) {
      const Piece piece = board.at(square_at(file, rank));
      text += color_of(piece) == kWhite ? 'v' : ' ';
      text += japanese::piece_glyph(type_of(piece));
    }
    text.append("|").append(japanese::rank_name(rank)).append("\n");
  }
  return text + edge + hand_line(kBlack) +
         fmt::format("{}番\n", japanese::side_name(board.side(), handicap_game));
}

}  // namespace

void KifDiagram::check_in_time() const {
  if (builder_.started()) {
    builder_.fail("a starting position follows the moves; a KIF or KI2 file holds one game");
  }
}

bool KifDiagram::read_line(std::string_view line) {
  Scanner scanner(line);
  if (scanner.take("|", "｜")) {
    read_rank(scanner.rest());
    return true;
  }
  if (line.starts_with("+--") || is_file_numbers(line)) return true;
  if (scanner.take("手数＝", "手数=", "盤面反転", "盤面回転")) return true;  // How it was shown
  const std::optional<Color> side = scan_side_name(scanner);
  if (!side || scanner.rest() != "番") return false;
  check_in_time();
  side_ = side;
  return true;
}

bool KifDiagram::read_header(std::string_view key, std::string_view value) {
  if (key == "手合割" || key == "手合") {
    check_in_time();
    handicap_ = value;
    if (!has_board()) line_ = builder_.line();
    return true;
  }
  Scanner scanner(key);
  if (key == "手番") {
    scanner = Scanner(value);
    side_ = scan_side_name(scanner);
    return side_.has_value();
  }
  const std::optional<Color> side = scan_side_name(scanner);
  if (!side || !scanner.take("の持駒", "の持ち駒", "持駒") || !scanner.done()) return false;
  check_in_time();
  read_hand(*side, value);
  return true;
}

void KifDiagram::read_rank(std::string_view line) {
  check_in_time();
  if (ranks_ == 9) builder_.fail("the diagram has more than 9 ranks");
  if (ranks_ == 0) line_ = builder_.line();
  Scanner scanner(line);
  for (int file = 8; file >= 0; --file) {
    scanner.skip_spaces();
    if (scanner.take("・", "･", "·")) continue;
    const Color color = scanner.take("v", "V", "ｖ") ? kWhite : kBlack;
    scanner.take("^");
    // One character to a square: a knight beside a horse is not 桂馬.
    const PieceType type = scanner.take("桂") ? kKnight : scan_piece(scanner);
    if (type == kNoType) {
      builder_.fail(
          fmt::format("the diagram has no piece or '・' on file {} of this rank", file + 1));
    }
    board_.put(make_piece(color, type), square_at(file, ranks_));
  }
  scanner.skip_spaces();
  if (!scanner.take("|", "｜"))
    builder_.fail("this rank of the diagram does not end after 9 squares");
  ++ranks_;
}

void KifDiagram::read_hand(Color color, std::string_view text) {
  Scanner scanner(text);
  if (scanner.take("なし", "無し", "ナシ")) return;
  if (scanner.take("残り")) {
    holder_of_spares_ = color;
    return;
  }
  while (!scanner.done()) {
    const PieceType type = scan_piece(scanner);
    if (!add_to_hand(board_, color, type, scan_piece_count(scanner))) {
      builder_.fail(fmt::format("{} is not a hand that a set of pieces allows", quote(text)));
    }
    while (scanner.skip_spaces() || scanner.take("、", ",")) continue;
  }
}

void KifDiagram::start_game() {
  const Handicap* handicap = handicaps().data();
  if (!handicap_.empty() && handicap_ != handicap->japanese) handicap = find_handicap(handicap_);
  if (ranks_ != 9 && (ranks_ != 0 || handicap == nullptr)) {
    builder_.at_line(line_);
    builder_.fail(has_board() ? fmt::format("the diagram has {} ranks, not 9", ranks_)
                              : fmt::format("the handicap {} is unknown, and there is no diagram",
                                            quote(handicap_)));
  }
  const bool has_odds = handicap != nullptr && !handicap->removed.empty();
  Board board = has_board() ? board_ : has_odds ? handicap->board() : even_start();
  for (const Color color : kColors) board.set_hand(color, board_.hand(color));
  if (holder_of_spares_) give_spare_pieces(board, *holder_of_spares_);
  board.set_side(side_.value_or(has_odds ? kWhite : kBlack));
  builder_.start({board}, line_);
}

std::string kif_position_text(const Board& board, bool handicap_game) {
  const Handicap* handicap = handicap_of(board);
  if (handicap == nullptr) return diagram_text(board, handicap_game);
  return fmt::format("手合割：{}\n{}", handicap->japanese,
                     is_widely_known(*handicap) ? "" : diagram_text(board, handicap_game));
}

}  // namespace yomikiri::kifu
