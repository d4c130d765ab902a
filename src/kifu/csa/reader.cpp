#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/encoding.h"
#include "base/flatten.h"
#include "base/text.h"
#include "kifu/csa/csa.h"
#include "kifu/csa/fields.h"
#include "kifu/csa/server_result.h"
#include "kifu/notation.h"
#include "kifu/reading/builder.h"
#include "kifu/score_comment.h"
#include "kifu/size_limits.h"
#include "kifu/start.h"
#include "shogi/rules/piece_set.h"
#include "shogi/text/japanese.h"

namespace yomikiri::kifu {
namespace {

constexpr bool is_sign(char c) { return c == '+' || c == '-'; }
constexpr Color color_of_sign(char c) { return c == '+' ? kBlack : kWhite; }

// kNoSquare for "00", the hand; empty for anything else that is no square.
std::optional<Square> parse_csa_square(std::string_view text) {
  if (text.starts_with("00")) return kNoSquare;
  if (text.size() < 2 || !is_on_board(text[0] - '1', text[1] - '1')) return std::nullopt;
  return square_at(text[0] - '1', text[1] - '1');
}

bool is_csa_version(std::string_view line) {
  return line.size() >= 2 && line[0] == 'V' && is_digit(line[1]) &&
         line.find_first_not_of("0123456789.", 1) == std::string_view::npos;
}

bool is_csa_position(std::string_view line) {
  if (line.size() < 2 || line[0] != 'P') return false;
  if (line[1] == 'I' || is_sign(line[1])) {
    return line.size() == 2 || is_digit(line[2]) || line[2] == ',';
  }
  return is_digit(line[1]) && line.find_first_of("+-*") <= 4;
}

bool is_csa_name(std::string_view line) { return line.starts_with("N+") || line.starts_with("N-"); }

bool is_csa_header(std::string_view line) {
  return line.size() > 2 && line[0] == '$' && line[1] != ':' && contains(line, ":");
}

bool is_csa_move(std::string_view line) {
  return line.size() >= 7 && is_sign(line[0]) && is_digit(line[1]) &&
         parse_csa_piece(line.substr(5, 2)) != kNoType;
}

std::string unescape_note(std::string_view text) {
  std::string note;
  for (Scanner scanner(text); !scanner.done();) {
    if (scanner.take("\\n")) {
      note += '\n';
    } else {
      note += scanner.rest()[0];
      if (!scanner.take("\\\\")) scanner.skip(1);
    }
  }
  return note;
}

// "N+a,N-b,PI,+": the whole game is on one line.
bool has_statements_after_name(std::string_view line) {
  return line.starts_with("N+") && contains(line, ",N-") && contains(line, ",P");
}

// What resolve_move() makes of seven characters, if they name a piece of the mover's; else no move.
YOMIKIRI_FLATTEN Move usual_move(const Board& board, std::string_view text) {
  const std::optional<WrittenMove> move = parse_csa_move(board, text);
  if (!move || move->side != board.side()) return Move{};
  if (move->drops) return move->type <= kGold ? Move::drop(move->type, move->to) : Move{};
  if (move->from == move->to || board.at(move->from) != make_piece(board.side(), move->type))
    return Move{};
  return move->promotes ? Move::promotion(move->from, move->to)
                        : Move::normal(move->from, move->to);
}

class CsaReader {
 public:
  explicit CsaReader(Builder& builder) : builder_(builder) {}

  void read(std::string_view text) {
    for (int number = 1; !text.empty(); ++number) {
      builder_.at_line(number);
      if (builder_.started() && take_usual_line(text)) continue;
      std::string_view line = take_line(text);
      for (bool is_first = true; !line.empty(); is_first = false) {
        line = read_statement(trimmed_line(line), is_first);
      }
    }
    next_game();
  }

 private:
  // Nearly every line is a move or a short time alone, which spares looking for its end.
  bool take_usual_line(std::string_view& text) {
    constexpr std::size_t kMoveLength = 7;
    if (text.size() < kMoveLength + 2) return false;
    const bool is_time = text[0] == 'T' && is_digit(text[1]);
    const std::size_t length = !is_time ? kMoveLength : is_digit(text[2]) ? 3 : 2;
    const std::size_t line_feed = text[length] == '\r' ? length + 1 : length;
    if (text[line_feed] != '\n') return false;
    const std::string_view line(text.data(), length);
    if (is_time) {
      note_time(1000 * (length == 3 ? 10 * (line[1] - '0') + line[2] - '0' : line[1] - '0'));
    } else if (const Move move = usual_move(builder_.board(), line)) {
      builder_.play(move, line);
    } else {
      return false;
    }
    text.remove_prefix(line_feed + 1);
    return true;
  }

  // Returns the rest of the line. A comment may hold commas, as may a name or a header that has a
  // line to itself.
  std::string_view read_statement(std::string_view line, bool is_first) {
    if (line.empty()) return {};
    if (line[0] == '\'') {
      read_comment(line.substr(1));
      return {};
    }
    const bool takes_line =
        is_first && (is_csa_name(line) || is_csa_header(line)) && !has_statements_after_name(line);
    const std::size_t end = takes_line ? line.size() : std::min(line.find(','), line.size());
    const std::string_view text = trim_end(line.substr(0, end));
    if (!read_short_statement(text) && !read_named_statement(text)) {
      const bool in_game = builder_.started() ? !builder_.ended() : has_position_;
      if (in_game && looks_like_play(text)) {
        builder_.fail(fmt::format("{} is no statement of CSA", quote(line)));
      }
      builder_.warn_ignored(line);
      return {};
    }
    return line.substr(std::min(end + 1, line.size()));
  }

  // To pass over a damaged move, turn or piece would change the game.
  static bool looks_like_play(std::string_view text) {
    const std::string plain = to_half_width(text);
    const auto has_digit = [&] { return std::ranges::any_of(plain.substr(0, 3), is_digit); };
    return (is_sign(plain[0]) && (plain.size() == 1 || !is_sign(plain[1]))) ||
           (plain[0] == 'P' && plain.size() > 1 && is_sign(plain[1])) ||
           (plain[0] != 'T' && has_digit());
  }

  // Servers add some lines of their protocol.
  bool read_named_statement(std::string_view text) {
    Scanner scanner(text);
    if (is_csa_name(text)) {
      begin_header();
      builder_.add_header(japanese::side_name(color_of_sign(text[1])), text.substr(2));
    } else if (scanner.take("Name+:", "Name-:")) {
      builder_.add_header(japanese::side_name(color_of_sign(text[4])), scanner.rest());
    } else if (is_csa_header(text)) {
      read_header(text.substr(1));
    } else if (builder_.started() && scanner.take("#")) {
      return server_result_.read_verdict(scanner.rest(), builder_.line());
    } else {
      return scanner.take("To_Move:");
    }
    return true;
  }

  bool read_short_statement(std::string_view text) {
    if (text.empty()) return true;
    if (is_sign(text[0]) && text.size() > 1 && is_digit(text[1]) &&
        (builder_.started() || has_position_ || is_csa_move(text))) {
      read_move(text);
    } else if (text[0] == 'T' && text.size() > 1 && is_digit(text[1]) && builder_.started()) {
      read_time(text);
    } else if (text[0] == '%' && (builder_.started() || has_position_)) {
      read_ending(text.substr(1));
    } else if (text.size() == 1 && is_sign(text[0]) && !builder_.started()) {
      board_.set_side(color_of_sign(text[0]));
      start();
    } else if (is_csa_position(text)) {
      read_position(text);
    } else if (text == "/") {
      next_game();
    } else if (is_csa_version(text)) {
      begin_header();
    } else {
      return false;
    }
    return true;
  }

  // Files that were simply joined have no '/' between their games.
  void begin_header() {
    if (builder_.started() && (builder_.plies() > 0 || builder_.ended())) next_game();
    has_content_ = true;
  }

  void next_game() {
    if (has_position_) start();
    if (has_content_ && !builder_.started()) builder_.fail("the game has no starting position");
    if (builder_.started()) {
      std::exchange(server_result_, {}).apply(builder_);
      builder_.finish_game();
    }
    board_ = Board{};
    holder_of_spares_.reset();
    ranks_ = 0;
    has_content_ = has_position_ = false;
  }

  void start() {
    if (builder_.started()) return;
    if (ranks_ != 0 && ranks_ != 0x1FF) builder_.fail("the board lacks one of the lines P1 to P9");
    const Color side = board_.side();
    if (!has_position_) board_ = even_start();
    board_.set_side(side);
    if (holder_of_spares_) give_spare_pieces(board_, *holder_of_spares_);
    builder_.start({board_}, has_position_ ? position_line_ : builder_.line());
  }

  void read_header(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string_view key = header_key_of_csa(trim(text.substr(0, colon)));
    const std::string_view value = trim(text.substr(colon + 1));
    // A comment may have given the same in other words.
    constexpr std::size_t kLongestWording = 200;
    const std::string_view known = builder_.header(key);
    if (!known.empty() && known.size() < kLongestWording) {
      const std::optional<CsaField> field = csa_field(key, split_lines(known).back());
      if (field && field->value == value) return;
    }
    builder_.add_header(key, key == "備考" ? unescape_note(value) : std::string(value));
  }

  // Plain comments above the moves are about the file, but for headers that CSA has no key for.
  void read_comment(std::string_view text) {
    if (text.starts_with('*')) return read_note(text.substr(1));
    if (is_csa_header(text)) return read_header(text.substr(1));
    if (text.starts_with("CSA encoding=")) return;
    if (builder_.started()) {
      if (text.starts_with('T') && contains(text, ".") && parse_number<double>(text.substr(1))) {
        return read_time(text);
      }
      server_result_.read_summary(text, builder_.line());
      return builder_.last().add_comment(text);
    }
    const std::size_t colon = text.find("：");
    if (colon != std::string_view::npos && !trim(text.substr(0, colon)).empty()) {
      builder_.add_header(trim(text.substr(0, colon)), text.substr(colon + 3));
    }
  }

  void read_note(std::string_view text) {
    const std::optional<int> score =
        text.starts_with("* ") ? parse_number<int>(text.substr(2)) : std::nullopt;
    score ? builder_.last().add_comment(score_comment('*', *score))
          : builder_.last().add_comment(text);
  }

  void read_position(std::string_view text) {
    begin_header();
    if (builder_.started()) builder_.fail("the position must stand before the side to move");
    if (!has_position_) position_line_ = builder_.line();
    has_position_ = true;
    if (is_digit(text[1])) return read_rank(text);
    if (text[1] == 'I') board_ = even_start();
    for (Scanner scanner(text.substr(2)); scanner.skip_spaces(), !scanner.done(); scanner.skip(4)) {
      const std::string_view item = scanner.rest().substr(0, 4);
      if (item.size() < 4 || !read_piece(text[1], item)) {
        builder_.fail(fmt::format("{} does not fit into the position", quote(item)));
      }
    }
  }

  // An item such as "82HI" of a PI, P+ or P- line.
  bool read_piece(char kind, std::string_view item) {
    const std::optional<Square> square = parse_csa_square(item);
    const PieceType type = parse_csa_piece(item.substr(2));
    if (item == "00AL" && kind != 'I') {
      holder_of_spares_ = color_of_sign(kind);
      return true;
    }
    if (!square || type == kNoType) return false;
    if (*square == kNoSquare)
      return kind != 'I' && add_to_hand(board_, color_of_sign(kind), type, 1);
    if (type_of(board_.at(*square)) != (kind == 'I' ? type : kNoType)) return false;
    if (kind == 'I') {
      board_.take(*square);
    } else {
      board_.put(make_piece(color_of_sign(kind), type), *square);
    }
    return true;
  }

  void read_rank(std::string_view text) {
    const int rank = text[1] - '1';
    if (rank < 0 || (ranks_ >> rank & 1) != 0) builder_.fail("this rank is unknown or repeated");
    ranks_ |= 1 << rank;
    Scanner scanner(text.substr(2));
    for (int file = 8; file >= 0; --file) {
      scanner.skip_spaces();
      if (scanner.take("*")) continue;
      const std::string_view item = scanner.rest().substr(0, 3);
      const PieceType type = item.size() == 3 ? parse_csa_piece(item.substr(1)) : kNoType;
      if (type == kNoType || !is_sign(item[0]) || board_.at(square_at(file, rank)) != kNoPiece) {
        builder_.fail(fmt::format("cannot place {} on file {}", quote(item), file + 1));
      }
      board_.put(make_piece(color_of_sign(item[0]), type), square_at(file, rank));
      scanner.skip(3);
    }
    if (!scanner.done()) builder_.fail("this rank has more than 9 squares");
  }

  void read_move(std::string_view text) {
    const Color side = color_of_sign(text[0]);
    if (!builder_.started() && has_position_) board_.set_side(side);
    start();
    const std::optional<WrittenMove> written = parse_csa_move(builder_.board(), text);
    if (!written) builder_.fail_move(text, "this is no move in the form of +7776FU");
    builder_.play(*written, text);
  }

  void read_time(std::string_view text) {
    const std::optional<int> whole = parse_number<int>(text.substr(1));
    const double seconds = whole ? *whole : parse_number<double>(text.substr(1)).value_or(-1);
    if (!(seconds >= 0 && seconds <= kMaxMoveSeconds)) {
      return builder_.warn("cannot read a time in " + quote(text));
    }
    note_time(std::llround(seconds * 1000));
  }

  void note_time(std::int64_t milliseconds) {
    Node& node = builder_.last();
    if (node.move || builder_.ended()) node.milliseconds = milliseconds;
  }

  void read_ending(std::string_view word) {
    start();
    builder_.end_by_csa_word(word);
  }

  Builder& builder_;
  ServerResult server_result_;
  Board board_;
  std::optional<Color> holder_of_spares_;
  int ranks_ = 0;  // A bit for each
  int position_line_ = 0;
  bool has_content_ = false;
  bool has_position_ = false;
};

std::string_view first_statement(std::string_view line) { return line.substr(0, line.find(',')); }

bool is_csa_line(std::string_view line) {
  const std::string_view first = first_statement(line);
  return is_csa_name(line) || is_csa_position(line) || is_csa_move(line) ||
         (is_csa_version(first) && first.size() <= 4 &&
          (first == line || contains(line, ",P") || contains(line, ",N")));
}

YOMIKIRI_FLATTEN LineRole csa_line_role(std::string_view line) {
  if (line[0] == '\'') {
    return line.starts_with("'CSA encoding=") ? LineRole::kHeader : LineRole::kNeutral;
  }
  if (is_csa_move(line)) return LineRole::kMoves;
  if (line[0] == 'T') return LineRole::kNeutral;
  if (line[0] == '%') return LineRole::kEnding;
  if (line == "/") return LineRole::kSeparator;
  const std::string_view first = first_statement(line);
  if (first == "+" || first == "-") return first == line ? LineRole::kTurn : LineRole::kMoves;
  if (!is_csa_line(line)) return LineRole::kNeutral;
  if (is_csa_name(line) && !has_statements_after_name(line)) return LineRole::kOpening;
  if (contains(line, ",+") || contains(line, ",-")) return LineRole::kWholeGame;
  return is_csa_position(line) ? LineRole::kPosition : LineRole::kOpening;
}

}  // namespace

std::optional<WrittenMove> parse_csa_move(const Board& board, std::string_view text) {
  if (text.size() != 7 || !is_sign(text[0])) return std::nullopt;
  const PieceType type = parse_csa_piece(text.substr(5));
  const Square to = parse_csa_square(text.substr(3)).value_or(kNoSquare);
  const std::optional<Square> from = parse_csa_square(text.substr(1));
  if (type == kNoType || to == kNoSquare || !from) return std::nullopt;
  // The piece is named as it is after the move.
  const bool drops = *from == kNoSquare;
  const bool promotes = !drops && is_promoted(type) && type_of(board.at(*from)) == unpromoted(type);
  return WrittenMove{.side = color_of_sign(text[0]),
                     .to = to,
                     .from = *from,
                     .type = promotes ? unpromoted(type) : type,
                     .promotes = promotes,
                     .drops = drops};
}

const Syntax kCsaSyntax = {is_csa_line, csa_line_role, [](std::string_view text, Builder& builder) {
                             CsaReader(builder).read(text);
                           }};

}  // namespace yomikiri::kifu
