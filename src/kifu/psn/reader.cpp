#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "kifu/psn/psn.h"
#include "kifu/reading/builder.h"
#include "kifu/size_limits.h"
#include "kifu/start.h"
#include "shogi/text/names.h"
#include "shogi/text/pasted.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

// Names are in lower case.
constexpr std::pair<std::string_view, std::string_view> kPsnTags[] = {
    {"sente", "先手"}, {"black", "先手"},    {"gote", "後手"},
    {"white", "後手"}, {"event", "棋戦"},    {"site", "場所"},
    {"venue", "場所"}, {"date", "開始日時"}, {"opening", "戦型"}};

constexpr std::pair<std::string_view, std::string_view> kPsnEndings[] = {
    {"1-0", "先手の勝ち"},  {"0-1", "後手の勝ち"},        {"1/2-1/2", "引き分け"},
    {"resigns", "投了"},    {"resign", "投了"},           {"resigned", "投了"},
    {"mate", "詰み"},       {"sennichite", "千日手"},     {"repetitiondraw", "千日手"},
    {"jishogi", "持将棋"},  {"maxmovesdraw", "最大手数"}, {"declarationwin", "入玉勝ち"},
    {"timeup", "切れ負け"}, {"interrupt", "中断"},        {"illegalmove", "反則負け"}};

// Empty if it is not listed.
std::string_view in_japanese(const auto& table, std::string_view word) {
  const std::string lower = to_lower(word);
  for (const auto& [english, japanese] : table) {
    if (english == lower) return japanese;
  }
  return {};
}

bool starts_with_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::size_t end =
      text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_ ", 1);
  return end > 2 && end != text.npos && text[end] == '"';
}

// Without the "12." or "12..." before it.
std::string_view without_move_number(std::string_view word) {
  const std::size_t digits = word.find_first_not_of("0123456789");
  if (digits != word.npos && word[digits] != '.') return word;
  return word.substr(std::min(word.find_first_not_of('.', digits), word.size()));
}

// The first word after any move number.
std::string_view first_psn_word(Scanner& scanner) {
  const std::string_view word = without_move_number(scan_word(scanner));
  const std::string_view move = word.empty() ? without_move_number(scan_word(scanner)) : word;
  return move.substr(0, move.find_first_of("({,"));
}

// A title such as "G25 report" and the CSA name "N-34" are no games.
bool is_psn_line(std::string_view line) {
  if (starts_with_tag(line)) return true;
  Scanner scanner(line);
  const std::string_view word = first_psn_word(scanner);
  return !word.starts_with('N') && parse_western_move(word) &&
         (contains(word, "-") || is_digit(line[0]) || parse_western_move(first_psn_word(scanner)));
}

LineRole psn_line_role(std::string_view line) {
  if (starts_with_tag(line)) return LineRole::kOpening;
  Scanner scanner(line);
  const std::string_view word = first_psn_word(scanner);
  const bool plays = parse_western_move(word) || parse_usi_move(word) || word == "*" ||
                     !in_japanese(kPsnEndings, word).empty();
  return plays ? LineRole::kSequel : LineRole::kNeutral;
}

class PsnReader {
 public:
  explicit PsnReader(Builder& builder) : builder_(builder) {}

  void read(std::string_view text) {
    read_line(text);
    start();
    if (!result_.empty()) {
      builder_.at_line(result_line_);
      builder_.state_result(result_);
    }
    while (!variations_.empty()) {
      const Variation variation = variations_.back();
      variations_.pop_back();
      builder_.at_line(variation.line);
      builder_.branch(variation.ply);
      read_line(variation.text);
    }
  }

 private:
  struct Variation {
    std::string_view text;
    int line;
    int ply;
  };

  void start() {
    if (!builder_.started()) builder_.start(setup_, setup_line_);
  }

  // A line of play. Its variations wait until it is read, and the latest is taken first.
  void read_line(std::string_view text) {
    const std::size_t waiting = variations_.size();
    for (Scanner scanner(text); scanner.skip_spaces(), !scanner.done();) {
      const std::string_view token = next_token(scanner.rest());
      if (token[0] == '{') {
        builder_.last().add_comment(trim(token.substr(1, token.size() - 2)));
      } else if (token[0] == '(') {
        read_brackets(token.substr(1, token.size() - 2));
      } else if (starts_with_tag(token)) {
        read_tag(token);
      } else if (token.find_first_of("\n,;#") != 0) {
        read_word(without_move_number(token));
      }
      builder_.at_line(builder_.line() + static_cast<int>(std::ranges::count(token, '\n')));
      scanner.skip(token.size());
    }
    std::reverse(variations_.begin() + waiting, variations_.end());
    std::stable_sort(variations_.begin() + waiting, variations_.end(),
                     [](const Variation& a, const Variation& b) { return a.ply < b.ply; });
  }

  std::string_view next_token(std::string_view text) const {
    if (text[0] == '{' || text[0] == '(') return bracketed(text);
    if (text[0] == ';' || text[0] == '#') return text.substr(0, text.find('\n'));
    if (text[0] == '\n' || text[0] == ',') return text.substr(0, 1);
    if (starts_with_tag(text)) {
      std::size_t end = 0;
      while (end < text.size() && text[end] != '\n' && !text.substr(0, end).ends_with("\"]")) ++end;
      return text.substr(0, end);
    }
    Scanner scanner(text.substr(0, text.find_first_of(" \n{(,")));
    return scan_word(scanner);
  }

  std::string_view bracketed(std::string_view text) const {
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == '{') at = text.find('}', at);
      if (at == text.npos) break;
      depth += text[at] == '(' ? 1 : text[at] == ')' ? -1 : 0;
      if (depth > kMaxVariationDepth) builder_.fail_limit("nested variations", kMaxVariationDepth);
      if (depth == 0) return text.substr(0, at + 1);
    }
    builder_.fail(fmt::format("this '{}' is never closed", text[0]));
  }

  // A time such as "00:03 / 00:01:30", a variation or a remark.
  void read_brackets(std::string_view inside) {
    Scanner scanner(inside);
    if (const std::optional<std::int64_t> time = scan_move_time(scanner);
        time && scanner.done() && contains(inside, ":") && builder_.started()) {
      builder_.last().milliseconds = time;
      return;
    }
    Scanner first_line(trim(inside).substr(0, trim(inside).find('\n')));
    const std::string_view word = first_psn_word(first_line);
    const bool plays = parse_western_move(word) || parse_usi_move(word) || word.empty();
    if (plays && builder_.started() && builder_.plies() > 0) {
      variations_.push_back({inside, builder_.line(), builder_.plies()});
    } else {
      builder_.last().add_comment(trim(inside));
    }
  }

  void read_tag(std::string_view tag) {
    const std::size_t open = tag.find('"');
    const std::string_view name = trim(tag.substr(1, open - 1));
    const std::string lower = to_lower(name);
    std::string value;
    for (Scanner text(tag.substr(open + 1, tag.rfind('"') - open - 1)); !text.done();
         text.skip(1)) {
      if (text.rest().starts_with("\\\"") || text.rest().starts_with("\\\\")) text.skip(1);
      value += text.rest()[0];
    }
    if (trim(value).empty() || value == "?") return;
    if (lower == "sfen" || lower == "fen" || lower == "handicap") {
      read_start(lower, value);
    } else if (lower == "result" && (value == "*" || !in_japanese(kPsnEndings, value).empty())) {
      result_ = in_japanese(kPsnEndings, value);
      result_line_ = builder_.line();
    } else {
      const std::string_view key = in_japanese(kPsnTags, name);
      builder_.add_header(key.empty() ? name : key, value);
    }
  }

  // An SFEN outranks a handicap's name.
  void read_start(std::string_view tag, const std::string& value) {
    if (builder_.started()) builder_.fail("a starting position follows the moves");
    if (tag == "handicap" && has_sfen_) return;
    setup_line_ = builder_.line();
    if (tag == "handicap") {
      const std::optional<Board> board = start_named(value);
      if (!board) builder_.fail(fmt::format("the handicap {} is unknown", quote(value)));
      setup_ = {*board};
      return;
    }
    has_sfen_ = true;
    std::string sfen = plain_position_text(value);
    if (sfen.starts_with("sfen ")) sfen.erase(0, 5);
    // Some programs give the usual start by its board alone.
    if (kStartSfen.starts_with(sfen + ' ') || sfen == "startpos") sfen = kStartSfen;
    try {
      setup_ = parse_unchecked_setup(sfen);
    } catch (const InputError& error) {
      builder_.fail(error.what());
    }
  }

  void read_word(std::string_view word) {
    if (word.find_first_not_of("*!?") == word.npos || word[0] == '$') return;
    const std::optional<WrittenMove> western = parse_western_move(word);
    const std::optional<Move> usi = parse_usi_move(word);
    const std::string_view ending =
        western ? "" : in_japanese(kPsnEndings, word.substr(0, word.find('.')));
    if (!western && !usi && ending.empty()) {
      // To pass over a damaged move would give the later ones to the wrong side.
      if (builder_.started() && !builder_.ended() && std::ranges::any_of(word, is_digit)) {
        builder_.fail_move(word, "this is no move in western notation, such as P7g-7f or Bx2b+");
      }
      return builder_.warn_ignored(word);
    }
    start();
    if (western) {
      builder_.play(*western, word);
    } else if (usi) {
      builder_.play(*usi, word);
    } else {
      if (ending == result_) result_ = {};
      builder_.state_result(ending);
    }
  }

  Builder& builder_;
  Setup setup_{even_start()};
  int setup_line_ = 1;
  bool has_sfen_ = false;
  std::string_view result_;
  int result_line_ = 1;
  std::vector<Variation> variations_;
};

}  // namespace

const Syntax kPsnSyntax = {is_psn_line, psn_line_role, [](std::string_view text, Builder& builder) {
                             PsnReader(builder).read(text);
                           }};

}  // namespace yomikiri::kifu
