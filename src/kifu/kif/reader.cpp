#include <fmt/core.h>

#include <utility>

#include "base/text.h"
#include "kifu/kif/diagram.h"
#include "kifu/kif/kif.h"
#include "kifu/kif/prose.h"
#include "kifu/notation.h"
#include "kifu/reading/builder.h"

namespace yomikiri::kifu {
namespace {

constexpr std::size_t kLongestKey = 120;

struct KeyAndValue {
  std::string_view key;
  std::string_view value;
};

// After a key in ASCII, only the full-width colon counts: "https://..." is no header.
std::optional<KeyAndValue> split_header(std::string_view line) {
  const std::size_t wide = line.find("：");
  std::size_t colon = line.substr(0, wide).find(':');
  if (colon == std::string_view::npos || colon == 0 ||
      static_cast<unsigned char>(trim_end(line.substr(0, colon)).back()) < 0x80) {
    colon = wide;
  }
  if (colon == 0 || colon > kLongestKey) return std::nullopt;
  Scanner value(line.substr(colon + (colon == wide ? 3 : 1)));
  value.skip_spaces();
  return KeyAndValue{trim_end(line.substr(0, colon)), value.rest()};
}

bool is_move_list_title(std::string_view line) {
  return line.starts_with("手数") && (contains(line, "指手") || contains(line, "--"));
}

// The "12 " of "12 ７六歩(77)".
std::optional<int> scan_move_number(Scanner& scanner) {
  const std::optional<int> number = scanner.number();
  scanner.take(".", "．");
  scanner.skip_spaces();
  return number;
}

// Up to a space, a bracket or the '+' that announces a variation.
std::string_view scan_closing_word(Scanner& scanner) {
  const Scanner start = scanner;
  while (!scanner.done() && !Scanner(scanner).skip_spaces() &&
         !Scanner(scanner).take("(", "（", "+")) {
    scanner.skip(1);
  }
  return scanned_text(start, scanner);
}

bool starts_with_move(Scanner scanner) { return scan_move(scanner).has_value(); }

bool starts_with_numbered_move(Scanner scanner) {
  if (!scan_move_number(scanner)) return false;
  if (starts_with_move(scanner)) return true;
  scan_side_mark(scanner);
  return parse_japanese_ending(scan_closing_word(scanner)) != Ending::kNone;
}

// A '#' after a space starts a remark, except in a comment or in the text of a header.
std::string_view without_remark(std::string_view line) {
  for (std::size_t at = line.find('#'); at != line.npos; at = line.find('#', at + 1)) {
    const std::string_view before = trim_end(line.substr(0, at));
    if (before.size() < at) return before;
  }
  return line;
}

bool looks_like_move(std::string_view text) {
  Scanner scanner(text);
  return scan_side_mark(scanner) || scanner.digit() || scanner.take("同");
}

// Whether a word that is neither a move nor a known ending could be an ending all the same.
bool could_be_ending(std::string_view text) {
  Scanner scanner(text);
  const std::string_view word = scan_closing_word(scanner);
  const bool has_origin = scanner.take("(") && scanner.number() && scanner.take(")");
  return !word.empty() && !looks_like_move(word) && !has_origin && !word.ends_with("打") &&
         !looks_garbled(word) && !contains(word, "：");
}

class KifReader {
 public:
  KifReader(std::string_view text, Builder& builder)
      : text_(text), builder_(builder), diagram_(builder) {}

  void read() {
    std::string_view rest = text_;
    for (int number = 1; !rest.empty(); ++number) {
      builder_.at_line(number);
      const std::string_view line = trimmed_line(take_line(rest));
      if (!line.empty()) read_line(line);
    }
    // An empty game would hide that the text was not understood.
    if (!builder_.started() && !diagram_.has_board() && !unread_moves_.empty()) {
      builder_.at_line(unread_line_);
      builder_.fail(fmt::format("cannot tell the game's moves in {}", quote(unread_moves_)));
    }
    start();
  }

 private:
  enum Listing : std::uint8_t { kProse, kRows, kNumbered };

  void start(const std::optional<WrittenMove>& first = std::nullopt) {
    if (!builder_.started()) diagram_.start_game(first);
  }

  bool is_listing() { return builder_.started() && !builder_.ended(); }

  void read_line(std::string_view whole_line) {
    Scanner scanner(whole_line);
    if (scanner.take("#")) return;
    if (scanner.take("*", "＊")) return builder_.last().add_comment(scanner.rest());
    if (scanner.take("&")) return add_bookmark(scanner.rest());
    const std::string_view line = without_remark(whole_line);
    scanner = Scanner(line);
    if (read_numbered(scanner) || read_row(line)) return;
    if (scanner.take("まで")) return read_summary(scanner);
    if (is_move_list_title(line)) {
      titled_ = true;
      return;
    }
    if (diagram_.read_line(line)) return;
    if (const std::optional<KeyAndValue> header = split_header(whole_line);
        header && !((is_listing() || titled_) && looks_like_move(line))) {
      return read_header(*header);
    }
    if (const Ending ending = parse_japanese_ending(line);
        is_listing() && ending != Ending::kNone) {
      return builder_.end(ending);
    }
    if (is_listing() ? looks_like_move(line) : !builder_.started() && looks_like_first_move(line)) {
      builder_.fail(fmt::format("cannot read a move in {}", quote(line)));
    }
    ignore(line);
  }

  void ignore(std::string_view line) {
    builder_.warn_ignored(line);
    if (unread_moves_.empty() && (looks_garbled(line) || starts_with_move(Scanner(line)) ||
                                  split_move_row(line).moves.size() > 1)) {
      unread_moves_ = line;
      unread_line_ = builder_.line();
    }
  }

  // A title above the header may also start with a number or a mark.
  bool looks_like_first_move(std::string_view line) const {
    Scanner scanner(line);
    if (titled_) return looks_like_move(line);
    if (scan_side_mark(scanner)) return scanner.digit().has_value();
    return scanner.number() == 1 && scanner.skip_spaces();
  }

  void add_bookmark(std::string_view name) {
    std::string& bookmark = builder_.last().bookmark;
    bookmark.append(bookmark.empty() ? "" : " ").append(name);
  }

  void read_header(const KeyAndValue& header) {
    if (header.key == "変化") {
      const std::optional<int> number = Scanner(header.value).number();
      if (!number) builder_.fail("a variation needs the number of its first move");
      start();
      builder_.branch(*number - skipped_moves_);
      branched_ = true;
    } else if (!diagram_.read_header(header.key, without_remark(header.value))) {
      builder_.add_header(header.key, header.value);
    }
  }

  // Returns false, having read nothing, if neither a move nor an ending follows a number.
  bool read_numbered(Scanner scanner) {
    if (!read_numbered_move(scanner)) return false;
    while (!scanner.done()) {
      if (read_numbered_move(scanner)) continue;
      if (scanner.take("*", "＊")) {
        builder_.last().add_comment(scanner.rest());
      } else if (scanner.take("まで")) {
        read_summary(scanner);
      } else {
        builder_.warn_ignored(scanner.rest());
      }
      break;
    }
    return true;
  }

  // Moves the scanner only if it returns true.
  bool read_numbered_move(Scanner& line) {
    Scanner scanner = line;
    const std::optional<int> number = scan_move_number(scanner);
    if (!number) return false;
    const Scanner at_move = scanner;
    const std::optional<WrittenMove> move = scan_move(scanner);
    std::string_view word;
    if (!move) {
      scanner = at_move;
      scan_side_mark(scanner);
      const bool is_in_turn =
          (titled_ || is_listing()) && !builder_.ended() &&
          *number == (builder_.started() ? builder_.plies() : 0) + 1 + skipped_moves_;
      const bool is_plausible = is_in_turn && could_be_ending(scanner.rest());
      word = scan_closing_word(scanner);
      if (!is_plausible && parse_japanese_ending(word) == Ending::kNone) return false;
    }
    // A diagram from the middle of a game may keep that game's numbers.
    if (!builder_.started() && diagram_.has_board() && number > 0) skipped_moves_ = *number - 1;
    start(move);
    const int expected = builder_.plies() + 1 + skipped_moves_;
    if (number != expected && (move || !builder_.ended())) {
      builder_.fail(fmt::format("move {} stands where move {} should", *number, expected));
    }
    if (move) {
      builder_.play(*move, scanned_text(at_move, scanner));
    } else {
      end_with(word);
    }
    read_after_move(scanner);
    line = scanner;
    return true;
  }

  void end_with(std::string_view word) {
    const Ending ending = parse_summary(word, builder_.board().side(), builder_.last().foul);
    if (ending == Ending::kOther) builder_.warn("the ending " + quote(word) + " is unknown");
    builder_.end(ending, word);
  }

  // Times, of which the first counts, and the '+' that announces a variation.
  void read_after_move(Scanner& scanner) {
    for (bool has_time = false; scanner.skip_spaces(), !scanner.done();) {
      Scanner ahead = scanner;
      if (scanner.take("+", "＋")) {
        builder_.announce_variation();
      } else if (scanner.take("!", "?", "！", "？")) {
        continue;
      } else if (ahead.take("成", "不成", "打", "左", "右", "直", "上", "引", "寄")) {
        builder_.fail(fmt::format("unexpected {} after the move", quote(scanner.rest())));
      } else if (ahead.take("(", "（")) {
        const std::optional<std::int64_t> time = scan_move_time(ahead);
        if (!time || !ahead.take(")", "）")) return;
        if (!std::exchange(has_time, true)) builder_.last().milliseconds = time;
        scanner = ahead;
      } else {
        return;
      }
    }
  }

  // The most formal way in which any line gives moves.
  Listing listing() {
    if (listing_) return *listing_;
    Listing found = kProse;
    for (std::string_view rest = text_; found != kNumbered && !rest.empty();) {
      const Scanner line(trimmed_line(take_line(rest)));
      if (starts_with_move(line)) found = kRows;
      if (starts_with_numbered_move(line)) found = kNumbered;
    }
    listing_ = found;
    return found;
  }

  // Whether the row's moves are the game's, where an article may also only speak of them.
  bool is_play(const MoveRow& row) {
    const bool is_last = row.after.empty() || row.after.starts_with("まで") ||
                         parse_japanese_ending(row.after) != Ending::kNone;
    if (builder_.started() && supposes_moves(row.after)) return false;
    if (row.before.empty() && !discusses_move(row.after)) return true;
    if (!is_last && (!split_move_row(row.after).moves.empty() ||
                     (row.moves.size() == 1 && discusses_move(row.after)))) {
      return false;
    }
    if (row.before.empty()) return true;
    if (builder_.started() &&
        (builder_.ended() || row.moves.front().move.side != builder_.board().side())) {
      return false;
    }
    // Headers and titles may quote moves of a game that is listed in full.
    if (const std::optional<KeyAndValue> header = split_header(row.before)) {
      return header->value.empty() && introduces_moves(header->key, false) && listing() == kProse;
    }
    return introduces_moves(row.before, !builder_.started()) && listing() != kNumbered;
  }

  // A line of KI2. Returns false, having read nothing, if the line is something else.
  bool read_row(std::string_view line) {
    const MoveRow row = split_move_row(line);
    if (row.moves.empty()) return false;
    if (!is_play(row)) {
      if (row.before.empty()) ignore(line);
      return row.before.empty();
    }
    if (!builder_.started() && !diagram_.has_board() && contains(row.before, "図") &&
        !contains(row.before, "初")) {
      builder_.fail("the moves start from a figure, which the text does not give");
    }
    start(row.moves.front().move);
    for (const MoveRow::Item& item : row.moves) builder_.play(item.move, item.text);
    Scanner after(row.after);
    if (after.take("まで")) {
      read_summary(after);
    } else if (!after.done()) {
      scan_side_mark(after);
      const Ending ending = parse_japanese_ending(after.rest());
      if (ending != Ending::kNone) {
        builder_.end(ending);
      } else if (looks_like_move(row.after) || !split_move_row(row.after).moves.empty()) {
        builder_.fail("cannot read a move in " + quote(row.after));
      } else {
        builder_.warn_ignored(row.after);
      }
    }
    return true;
  }

  // "まで64手で後手の勝ち"
  void read_summary(Scanner scanner) {
    start();
    scanner.take("、");
    scanner.skip_spaces();
    const std::optional<int> count = scanner.number();
    if (count) scanner.take("手にて", "手で", "手");
    scanner.skip_spaces();
    if (count && !branched_ && *count != builder_.plies() + skipped_moves_) {
      builder_.warn(fmt::format("the summary counts {} moves, but there are {}", *count,
                                builder_.plies() + skipped_moves_));
    }
    if (scanner.done()) return;
    // Some programs put the main line's summary after the variations.
    if (branched_ && builder_.ended()) return;
    builder_.state_result(scanner.rest());
  }

  std::string_view text_;
  Builder& builder_;
  KifDiagram diagram_;
  int skipped_moves_ = 0;
  bool titled_ = false;
  bool branched_ = false;
  std::optional<Listing> listing_;
  std::string_view unread_moves_;  // The first ignored line that seems to hold some
  int unread_line_ = 0;
};

bool is_opening_header(std::string_view line) {
  Scanner scanner(line);
  if (scanner.take("#KIF", "#KI2", "# ---- Kifu")) return true;
  const std::optional<KeyAndValue> header = split_header(line);
  return header && Scanner(header->key).take("手合割", "先手", "後手", "下手", "上手", "開始日時");
}

bool is_kif_line(std::string_view line) {
  if (line.starts_with("+---------------------------+") || is_move_list_title(line) ||
      starts_with_numbered_move(Scanner(line)) || (line[0] != '#' && is_opening_header(line)) ||
      Scanner(line).take("#KIF", "#KI2")) {
    return true;
  }
  const MoveRow row = split_move_row(line);
  return line[0] != '#' && !row.moves.empty() &&
         (row.before.empty() || introduces_moves(row.before, true));
}

LineRole kif_line_role(std::string_view line) {
  Scanner scanner(line);
  if (scanner.take("*", "＊", "&")) return LineRole::kNeutral;
  if (scanner.take("まで")) return LineRole::kEnding;
  if (scanner.take("変化")) return LineRole::kSequel;
  if (starts_with_numbered_move(scanner)) {
    return scanner.number() == 1 ? LineRole::kFirstMove : LineRole::kSequel;
  }
  if (scan_move(scanner))
    return scanner.done() || looks_like_move(trimmed_line(scanner.rest())) ? LineRole::kMoves
                                                                           : LineRole::kNeutral;
  if (line.starts_with("手合割") || is_diagram_line(line)) return LineRole::kPosition;
  return is_opening_header(line) || line.starts_with("棋戦：") || line.starts_with("対局ID：")
             ? LineRole::kHeader
             : LineRole::kNeutral;
}

}  // namespace

const Syntax kKifSyntax = {is_kif_line, kif_line_role, [](std::string_view text, Builder& builder) {
                             KifReader(text, builder).read();
                           }};

bool is_plain_header_key(std::string_view key) {
  Scanner scanner(key);
  return !key.empty() && key.size() <= kLongestKey && key == trim(key) &&
         key.find_first_of("\r\n:") == std::string_view::npos && !contains(key, "：") &&
         !contains(key, "持駒") && !contains(key, "持ち駒") && !contains(key, "#") &&
         !is_move_list_title(key) && !starts_with_move(scanner) &&
         !starts_with_numbered_move(scanner) && key != "変化" && key != "手合割" && key != "手合" &&
         key != "手番" &&
         !scanner.take("#", "*", "＊", "&", "|", "｜", "+--", "まで", "手数＝", "手数=", "盤面反転",
                       "盤面回転");
}

}  // namespace yomikiri::kifu
