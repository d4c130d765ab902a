#include <fmt/core.h>

#include "base/text.h"
#include "kifu/builder.h"
#include "kifu/kif/diagram.h"
#include "kifu/kif/kif.h"
#include "kifu/notation.h"
#include "kifu/size_limits.h"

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
  const std::string_view text = scanner.rest();
  while (!scanner.done() && !Scanner(scanner).skip_spaces() &&
         !Scanner(scanner).take("(", "（", "+")) {
    scanner.skip(1);
  }
  return text.substr(0, text.size() - scanner.rest().size());
}

bool starts_with_move(Scanner scanner) { return scan_move(scanner).has_value(); }

bool starts_with_numbered_move(Scanner scanner) {
  if (!scan_move_number(scanner)) return false;
  if (starts_with_move(scanner)) return true;
  scan_side_mark(scanner);
  return parse_japanese_ending(scan_closing_word(scanner)) != Ending::kNone;
}

// "( 0:07/00:01:30)". The running total is not kept.
std::optional<std::int64_t> scan_time(Scanner& scanner) {
  std::int64_t seconds = 0;
  for (int field = 0; field == 0 || (field < 3 && scanner.take(":", "：")); ++field) {
    scanner.skip_spaces();
    const std::optional<int> number = scanner.number();
    if (!number) return std::nullopt;
    seconds = seconds * 60 + *number;
  }
  while (scanner.digit() || scanner.take(":", "/", ".", "：", "／") || scanner.skip_spaces())
    continue;
  if (!scanner.take(")", "）") || seconds > kMaxMoveSeconds) return std::nullopt;
  return seconds * 1000;
}

class KifReader {
 public:
  explicit KifReader(std::string_view source) : builder_(source), diagram_(builder_) {}

  Reading read(std::string_view text) {
    for (int number = 1; !text.empty(); ++number) {
      builder_.at_line(number);
      Scanner scanner(trim_end(take_line(text)));
      scanner.skip_spaces();
      if (!scanner.done()) read_line(scanner);
    }
    start();
    return builder_.finish_file();
  }

 private:
  void start() {
    if (!builder_.started()) diagram_.start_game();
  }

  void read_line(Scanner scanner) {
    const std::string_view line = scanner.rest();
    const bool listing = builder_.started() && !builder_.ended();
    if (listing && is_digit(line[0]) && read_numbered(scanner)) return;
    if (scanner.take("#")) return;
    if (scanner.take("*", "＊")) return builder_.last().add_comment(scanner.rest());
    if (scanner.take("&")) return add_bookmark(scanner.rest());
    if (starts_with_numbered_move(scanner) && read_numbered(scanner)) return;
    if (starts_with_move(scanner)) return read_moves(scanner);
    if (scanner.take("まで")) return read_summary(scanner);
    if (is_move_list_title(line)) {
      titled_ = true;
      return;
    }
    if (diagram_.read_line(line)) return;
    if (const std::optional<KeyAndValue> header = split_header(line);
        header && !((listing || titled_) && looks_like_move(line))) {
      return read_header(*header);
    }
    if (const Ending ending = parse_japanese_ending(line); listing && ending != Ending::kNone) {
      return builder_.end(ending);
    }
    if (listing ? looks_like_move(line) : !builder_.started() && looks_like_first_move(line)) {
      builder_.fail(fmt::format("cannot read a move in {}", quote(line)));
    }
    builder_.warn_ignored(line);
  }

  static bool looks_like_move(std::string_view line) {
    Scanner scanner(line);
    return scan_side_mark(scanner) || scanner.digit() || scanner.take("同");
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
    } else if (!diagram_.read_header(header.key, header.value)) {
      builder_.add_header(header.key, header.value);
    }
  }

  // Returns false, having read nothing, if neither a move nor an ending follows the number.
  bool read_numbered(Scanner scanner) {
    const int number = scan_move_number(scanner).value_or(0);
    const Scanner at_move = scanner;
    const std::optional<WrittenMove> move = scan_move(scanner);
    Ending ending = Ending::kNone;
    if (!move) {
      scanner = at_move;
      scan_side_mark(scanner);
      ending = parse_japanese_ending(scan_closing_word(scanner));
      if (ending == Ending::kNone) return false;
    }
    // A diagram from the middle of a game may keep that game's numbers.
    if (!builder_.started() && diagram_.has_board() && number > 0) skipped_moves_ = number - 1;
    start();
    const int expected = builder_.plies() + 1 + skipped_moves_;
    if (number != expected && (move || !builder_.ended())) {
      builder_.fail(fmt::format("move {} stands where move {} should", number, expected));
    }
    if (move) {
      play(*move, at_move, scanner);
    } else {
      builder_.end(ending);
    }
    read_time(scanner);
    return true;
  }

  void read_time(Scanner scanner) {
    scanner.skip_spaces();
    const std::string_view text = scanner.rest();
    if (scanner.take("(", "（")) {
      builder_.last().milliseconds = scan_time(scanner);
      if (!builder_.last().milliseconds) builder_.fail("cannot read a time in " + quote(text));
    }
    while (scanner.skip_spaces() || scanner.take("+", "＋")) continue;
    if (!scanner.done()) builder_.fail(fmt::format("unexpected {} after the move", quote(text)));
  }

  void read_moves(Scanner scanner) {
    start();
    while (!scanner.done()) {
      if (scanner.take("まで")) return read_summary(scanner);
      const Scanner at_move = scanner;
      const std::optional<WrittenMove> move = scan_move(scanner);
      if (!move) {
        scanner = at_move;
        scan_side_mark(scanner);
        const Ending ending = parse_japanese_ending(scanner.rest());
        if (ending == Ending::kNone)
          builder_.fail("cannot read a move in " + quote(at_move.rest()));
        return builder_.end(ending);
      }
      play(*move, at_move, scanner);
      while (scanner.skip_spaces() || scanner.take("、", ",")) continue;
    }
  }

  void play(const WrittenMove& written, const Scanner& before, const Scanner& after) {
    builder_.play(written, before.rest().substr(0, before.rest().size() - after.rest().size()));
  }

  // "まで64手で後手の勝ち". It repeats what a numbered ending has said.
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
    if (builder_.ended() || scanner.done()) return;
    builder_.end(parse_summary(scanner.rest(), builder_.board().side(), builder_.last().foul),
                 scanner.rest());
  }

  Builder builder_;
  KifDiagram diagram_;
  int skipped_moves_ = 0;
  bool titled_ = false;
  bool branched_ = false;
};

}  // namespace

bool is_kif_line(std::string_view line) {
  Scanner scanner(line);
  if (scanner.take("#KIF", "#KI2", "+---------------------------+")) return true;
  if (is_move_list_title(line) || starts_with_move(scanner) || starts_with_numbered_move(scanner)) {
    return true;
  }
  const std::optional<KeyAndValue> header = split_header(line);
  return header && Scanner(header->key).take("手合割", "先手", "後手", "下手", "上手", "開始日時");
}

bool is_plain_header_key(std::string_view key) {
  Scanner scanner(key);
  return !key.empty() && key.size() <= kLongestKey && key == trim(key) &&
         key.find_first_of("\r\n:") == std::string_view::npos && !contains(key, "：") &&
         !contains(key, "持駒") && !contains(key, "持ち駒") && !is_move_list_title(key) &&
         !starts_with_move(scanner) && !starts_with_numbered_move(scanner) && key != "変化" &&
         key != "手合割" && key != "手合" && key != "手番" &&
         !scanner.take("#", "*", "＊", "&", "|", "｜", "+--", "まで", "手数＝", "手数=", "盤面反転",
                       "盤面回転");
}

Reading read_kif(std::string_view text, std::string_view source) {
  return KifReader(source).read(text);
}

}  // namespace yomikiri::kifu
