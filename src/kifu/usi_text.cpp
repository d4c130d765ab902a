#include "kifu/usi_text.h"

#include <algorithm>
#include <utility>

#include "kifu/reading/builder.h"
#include "kifu/start.h"
#include "shogi/text/names.h"
#include "shogi/text/pasted.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

constexpr std::pair<std::string_view, Ending> kUsiEndings[] = {
    {"resign", Ending::kResign}, {"win", Ending::kDeclaration}, {"rep_draw", Ending::kRepetition},
    {"draw", Ending::kDraw},     {"timeout", Ending::kTimeout}, {"break", Ending::kInterrupt}};

Ending parse_usi_ending(std::string_view word) {
  for (const auto& [name, ending] : kUsiEndings) {
    if (name == word) return ending;
  }
  return Ending::kNone;
}

// Without a remark, and as it would be written plainly.
std::string plain_usi_line(std::string_view line) {
  return plain_position_text(line.substr(0, std::min(line.find(" #"), line.find("\t#"))));
}

bool opens_usi_game(std::string_view plain_line) {
  Scanner scanner(plain_line);
  std::string_view word = scan_word(scanner);
  if (word == "position") word = scan_word(scanner);
  if (word == "sfen") return contains(scanner.rest(), "/") || contains(scanner.rest(), "startpos");
  return word == "startpos" ||
         (std::count(word.begin(), word.end(), '/') == 8 && !contains(word, "//"));
}

bool continues_usi_game(std::string_view line) {
  Scanner scanner(line);
  const std::string_view word = scan_word(scanner);
  return word == "moves" || parse_usi_move(word) || parse_usi_ending(word) != Ending::kNone ||
         (word.size() >= 4 && is_digit(word[0]) && is_digit(word[2]) && word[1] >= 'a');
}

// Leaves the scanner at the moves.
Setup scan_usi_setup(Scanner& scanner, const Builder& builder) {
  std::string sfen;
  constexpr std::size_t kLongestSfen = 1000;
  for (std::string_view word = scan_word(scanner);
       !word.empty() && word != "moves" && sfen.size() < kLongestSfen; word = scan_word(scanner)) {
    if (sfen.empty() && word == "startpos") return {even_start()};
    if (!sfen.empty() || (word != "position" && word != "sfen")) sfen.append(word).append(" ");
  }
  try {
    return parse_unchecked_setup(trim(sfen));
  } catch (const InputError& error) {
    builder.fail(error.what());
  }
}

// A name or a remark may follow the moves, but a damaged move must not pass for one.
bool is_remark(std::string_view text) {
  for (const std::string_view word : split_words(text)) {
    const bool has_square = std::ranges::adjacent_find(word, [](char file, char rank) {
                              return is_digit(file) && (rank | 0x20) >= 'a' && (rank | 0x20) <= 'z';
                            }) != word.end();
    if (has_square || contains(word, "*")) return false;
  }
  return true;
}

void read_usi_moves(Scanner scanner, Builder& builder) {
  for (std::string_view word = scan_word(scanner); !word.empty(); word = scan_word(scanner)) {
    if (const std::optional<Move> move = parse_usi_move(word)) {
      builder.play(*move, word);
    } else if (const Ending ending = parse_usi_ending(word); ending != Ending::kNone) {
      builder.end(ending);
    } else if (word != "moves" || builder.plies() > 0) {
      const std::string_view rest(word.data(), word.size() + scanner.rest().size());
      if (is_remark(rest)) return builder.warn_ignored(rest);
      builder.fail_move(word, "this is no move in USI notation, such as 7g7f, 8h2b+ or P*5e");
    }
  }
}

bool starts_with_usi_move(std::string_view line) {
  Scanner scanner(line);
  const std::string_view word = scan_word(scanner);
  return parse_usi_move(word == "moves" ? scan_word(scanner) : word).has_value();
}

LineRole usi_line_role(std::string_view line) {
  if (line[0] == '#') return LineRole::kNeutral;
  if (line.starts_with("position startpos")) return LineRole::kWholeGame;
  const std::string plain = plain_usi_line(line);
  if (opens_usi_game(plain)) return LineRole::kWholeGame;
  return starts_with_usi_move(plain) ? LineRole::kSequel : LineRole::kNeutral;
}

void read_usi(std::string_view text, Builder& builder) {
  for (int number = 1; !text.empty(); ++number) {
    builder.at_line(number);
    const std::string_view written = trimmed_line(take_line(text));
    if (written.empty() || written[0] == '#') continue;
    const std::string line = plain_usi_line(written);
    Scanner scanner(line);
    if (opens_usi_game(line)) {
      if (builder.started()) builder.finish_game();
      builder.start(scan_usi_setup(scanner, builder), number);
    } else if (!builder.started() && starts_with_usi_move(line)) {
      builder.start({even_start()}, number);
    } else if (!builder.started() || !continues_usi_game(line)) {
      builder.warn_ignored(written);
      continue;
    }
    read_usi_moves(scanner, builder);
  }
}

}  // namespace

const Syntax kUsiSyntax = {
    [](std::string_view line) { return usi_line_role(line) != LineRole::kNeutral; }, usi_line_role,
    read_usi};

std::string write_usi(const Record& record) {
  std::string text = Game(record.start).usi_position();
  std::string_view separator = " moves ";
  for (const int index : record.main_line()) {
    const Node& node = record.nodes[index];
    if (node.move && !node.foul)
      text.append(std::exchange(separator, " ")).append(to_usi(node.move));
  }
  return text + '\n';
}

}  // namespace yomikiri::kifu
