#include "kifu/kif/diagram.h"

#include <fmt/core.h>

#include "base/text.h"
#include "kifu/notation.h"
#include "kifu/start.h"
#include "shogi/rules/piece_set.h"
#include "shogi/text/japanese.h"
#include "shogi/text/names.h"

namespace yomikiri::kifu {
namespace {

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

// Returns whether it holds all the pieces that are nowhere else.
bool add_written_hand(Board& board, Color color, std::string_view text, const Messages& messages) {
  Scanner scanner(text);
  if (scanner.take("なし", "無し", "ナシ")) return false;
  if (scanner.take("残り", "残駒")) return true;
  while (!scanner.done()) {
    const PieceType type = scan_piece(scanner);
    scanner.take("x", "×");
    if (!add_to_hand(board, color, type, scan_piece_count(scanner))) {
      messages.fail(fmt::format("{} is not a hand that a set of pieces allows", quote(text)));
    }
    while (scanner.skip_spaces() || scanner.take("、", ",", "・", "枚")) continue;
  }
  return false;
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
    builder_.fail("a starting position follows the moves");
  }
}

std::optional<KifDiagram::Holder> KifDiagram::scan_hand_label(Scanner& scanner) {
  std::optional<Color> side = scan_side_mark(scanner);
  if (const std::optional<Color> named = scan_side_name(scanner)) side = named;
  Holder holder = !side ? kUnnamed : side == kBlack ? kSente : kGote;
  if (scanner.take("攻方", "攻め方", "詰方", "詰め方")) holder = kAttacker;
  if (scanner.take("玉方", "受方", "受け方", "守備方")) holder = kDefender;
  scanner.take("の");
  return scanner.take("持駒", "持ち駒") ? std::optional(holder) : std::nullopt;
}

bool is_diagram_line(std::string_view line) {
  Scanner scanner(line);
  if (scanner.take("|", "｜")) return true;
  return scan_side_name(scanner) && scanner.take("の持駒");
}

bool KifDiagram::read_line(std::string_view line) {
  Scanner scanner(line);
  if (scanner.take("|", "｜")) {
    read_rank(scanner.rest());
    return true;
  }
  if (line.starts_with("+--") || is_file_numbers(line)) return true;
  if (scanner.take("盤面反転", "盤面回転")) return true;  // How it was shown
  if (scanner.take("手数＝", "手数=")) {
    read_last_move(scanner);
    return true;
  }
  if (Scanner hand = scanner; const std::optional<Holder> holder = scan_hand_label(hand)) {
    const bool is_apart = hand.skip_spaces();
    if (hand.take("：", ":") || is_apart || hand.done()) {
      if (*holder >= kAttacker && builder_.started()) return false;  // A remark on the play
      check_in_time();
      hands_.push_back({*holder, trimmed_line(hand.rest()), builder_.line()});
      return true;
    }
  }
  scanner.take("（", "(");
  scan_side_mark(scanner);
  const std::optional<Color> side = scan_side_name(scanner);
  if (!side || !scanner.take("番", "の番", "の手番")) return false;
  scanner.take("です。", "です", "）", ")");
  if (!scanner.done()) return false;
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
  if (key == "手番") {
    Scanner scanner(value);
    side_ = scan_side_mark(scanner);
    if (!side_) side_ = scan_side_name(scanner);
    return side_.has_value();
  }
  if (contains(key, "持駒") || contains(key, "持ち駒")) {
    builder_.warn(fmt::format("{} does not say whose hand it is, so it is not used", quote(key)));
  }
  return false;
}

// "手数＝3  ▲２二角成  まで"
void KifDiagram::read_last_move(Scanner scanner) {
  scanner.skip_spaces();
  moves_before_ = scanner.number().value_or(0);
  scanner.skip_spaces();
  last_move_ = scan_move(scanner).value_or(WrittenMove{});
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

Color KifDiagram::side_to_move(Color usual, const std::optional<WrittenMove>& first) {
  if (!has_board()) return side_.value_or(usual);
  std::optional<Color> shown;  // By the moves on either side of the diagram
  if (first && first->from != kNoSquare && board_.at(first->from) != kNoPiece) {
    shown = color_of(board_.at(first->from));
  }
  if (first && first->side) shown = first->side;
  if (last_move_.side) shown = ~*last_move_.side;
  if (side_) {
    if (last_move_.side == side_) {
      builder_.warn(
          fmt::format("{} is said both to have moved last and to move next; it moves next",
                      english_name(*side_)));
    }
    return *side_;
  }
  const Color side = shown.value_or(moves_before_ % 2 == 0 ? usual : ~usual);
  if (side != usual && !last_move_.side) {
    builder_.warn(fmt::format("the diagram does not say whose turn it is; by the {} it is {}'s",
                              shown ? "first move" : "number of moves", english_name(side)));
  }
  return side;
}

// Of two hands that do not name a side, the upper one is the defender's.
void KifDiagram::give_hands(Board& board) {
  if (hands_.empty()) return;
  const int present_line = builder_.line();
  std::optional<Color> holder_of_spares;
  for (const Color color : kColors) board.set_hand(color, Hand{});
  for (const HandLine& hand : hands_) {
    const bool defends = hand.holder == kDefender ||
                         (hand.holder == kUnnamed && hands_.size() > 1 && hand.line < line_ &&
                          hands_.back().line > line_ && hands_.back().holder != kDefender &&
                          hands_.back().holder != kGote);
    const Color color = hand.holder <= kGote ? kColors[hand.holder]
                        : defends            ? ~board.side()
                                             : board.side();
    builder_.at_line(hand.line);
    if (add_written_hand(board, color, hand.text, builder_)) holder_of_spares = color;
  }
  if (holder_of_spares) give_spare_pieces(board, *holder_of_spares);
  builder_.at_line(present_line);
}

void KifDiagram::start_game(const std::optional<WrittenMove>& first) {
  const std::optional<Board> named = handicap_.empty() ? even_start() : start_named(handicap_);
  if (ranks_ != 9 && (ranks_ != 0 || !named)) {
    builder_.at_line(line_);
    builder_.fail(has_board() ? fmt::format("the diagram has {} ranks, not 9", ranks_)
                              : fmt::format("the handicap {} is unknown, and there is no diagram",
                                            quote(handicap_)));
  }
  Board board = has_board() ? board_ : named.value_or(board_);
  board.set_side(side_to_move(named ? named->side() : kBlack, first));
  give_hands(board);
  builder_.start({board}, line_, has_board() ? last_move_.to : kNoSquare);
}

std::string kif_position_text(const Board& board, bool handicap_game) {
  const Handicap* handicap = handicap_of(board);
  if (handicap == nullptr) return diagram_text(board, handicap_game);
  return fmt::format("手合割：{}\n{}", handicap->japanese,
                     is_widely_known(*handicap) ? "" : diagram_text(board, handicap_game));
}

}  // namespace yomikiri::kifu
