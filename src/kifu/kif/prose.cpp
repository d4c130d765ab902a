#include "kifu/kif/prose.h"

#include <algorithm>

#include "kifu/size_limits.h"

namespace yomikiri::kifu {
namespace {

constexpr char kFirstByteOfMarks = '\xE2';

bool starts_with_marked_move(Scanner scanner) {
  Scanner mark = scanner;
  return scanner.rest().starts_with(kFirstByteOfMarks) && scan_side_mark(mark) &&
         scan_move(scanner);
}

// A remark such as （第1図）. One that holds a move is left alone.
bool skip_bracketed_remark(Scanner& scanner) {
  constexpr std::size_t kLongestRemark = 90;
  Scanner ahead = scanner;
  if (!ahead.take("（", "(", "【", "［", "[", "〔")) return false;
  while (!ahead.take("）", ")", "】", "］", "]", "〕")) {
    if (ahead.done() || starts_with_marked_move(ahead) ||
        scanned_text(scanner, ahead).size() > kLongestRemark) {
      return false;
    }
    ahead.skip(1);
  }
  scanner = ahead;
  return true;
}

void skip_between_moves(Scanner& scanner) {
  while (scanner.skip_spaces() ||
         scanner.take("、", ",", "，", "。", "→", "～", "!", "?", "！", "？") ||
         skip_bracketed_remark(scanner)) {
    continue;
  }
  Scanner ahead = scanner;
  if (!ahead.take("に", "と")) return;
  ahead.take("、");
  if (starts_with_marked_move(ahead)) scanner = ahead;
}

bool has_any(std::string_view words, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return contains(words, part); });
}

}  // namespace

MoveRow split_move_row(std::string_view line) {
  const Scanner start(line);
  Scanner scanner = start;
  if (Scanner ahead = start; !scan_move(ahead)) {
    while (!scanner.done() && !starts_with_marked_move(scanner)) {
      scanner.skip(std::min(scanner.rest().find(kFirstByteOfMarks, 1), scanner.rest().size()));
    }
  }
  MoveRow row{scanned_text(start, scanner), {}, {}};
  for (Scanner ahead = scanner; std::ssize(row.moves) <= kMaxNodes; ahead = scanner) {
    const std::optional<WrittenMove> move = scan_move(ahead);
    if (!move) break;
    row.moves.push_back({*move, scanned_text(scanner, ahead)});
    scanner = ahead;
    skip_between_moves(scanner);
  }
  row.after = scanner.rest();
  return row;
}

bool discusses_move(std::string_view words) {
  const bool starts_in_hiragana = words.starts_with("\xE3\x81") || words.starts_with("\xE3\x82");
  return starts_in_hiragana && !Scanner(words).take("と進", "と指");
}

bool supposes_moves(std::string_view words) {
  return Scanner(words).take("なら", "だと", "だったら", "であれば", "と進めば", "と進むと",
                             "と指せば", "とすれば", "もある", "もあった", "も考え", "も有力");
}

bool introduces_moves(std::string_view words, bool is_first_row) {
  if (has_any(words, {"変化", "参考"})) return false;
  if (has_any(words, {"初手", "指し手", "手順", "図から", "図より", "図以下"})) return true;
  words = trim_end(words);
  if (words.ends_with("、")) words.remove_suffix(3);
  if (words == "以下") return true;
  return is_first_row &&
         (words.ends_with("は") || words.ends_with("から") || words.ends_with("より"));
}

}  // namespace yomikiri::kifu
