#include "kifu/usi_text.h"

#include <algorithm>
#include <utility>

#include "kifu/builder.h"
#include "kifu/start.h"
#include "shogi/text/names.h"
#include "yomikiri/error.h"

namespace yomikiri::kifu {
namespace {

constexpr std::pair<std::string_view, Ending> kUsiEndings[] = {
    {"resign", Ending::kResign}, {"win", Ending::kDeclaration}, {"rep_draw", Ending::kRepetition},
    {"draw", Ending::kDraw},     {"timeout", Ending::kTimeout}, {"break", Ending::kInterrupt}};

// Empty at the end of the line.
std::string_view scan_word(Scanner& scanner) {
  scanner.skip_spaces();
  const std::string_view text = scanner.rest();
  std::size_t length = 0;
  while (length < text.size() && !Scanner(text.substr(length)).skip_spaces()) ++length;
  scanner.skip(length);
  return text.substr(0, length);
}

Ending parse_usi_ending(std::string_view word) {
  for (const auto& [name, ending] : kUsiEndings) {
    if (name == word) return ending;
  }
  return Ending::kNone;
}

bool opens_usi_game(std::string_view line) {
  Scanner scanner(line);
  std::string_view word = scan_word(scanner);
  if (word == "position") word = scan_word(scanner);
  return word == "startpos" || word == "sfen" ||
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
    return parse_unchecked_setup(sfen);
  } catch (const InputError& error) {
    builder.fail(error.what());
  }
}

void read_usi_moves(Scanner scanner, Builder& builder) {
  for (std::string_view word = scan_word(scanner); !word.empty(); word = scan_word(scanner)) {
    if (const std::optional<Move> move = parse_usi_move(word)) {
      builder.play(*move, word);
    } else if (const Ending ending = parse_usi_ending(word); ending != Ending::kNone) {
      builder.end(ending);
    } else if (word != "moves" || builder.plies() > 0) {
      builder.fail_move(word, "this is no move in USI notation, such as 7g7f, 8h2b+ or P*5e");
    }
  }
}

}  // namespace

bool is_usi_line(std::string_view line) {
  Scanner scanner(line);
  std::string_view word = scan_word(scanner);
  if (word == "moves") word = scan_word(scanner);
  return opens_usi_game(line) || parse_usi_move(word);
}

Reading read_usi(std::string_view text, std::string_view source) {
  Builder builder(source);
  for (int number = 1; !text.empty(); ++number) {
    builder.at_line(number);
    Scanner scanner(trim_end(take_line(text)));
    scanner.skip_spaces();
    const std::string_view line = scanner.rest();
    if (line.empty() || line[0] == '#') continue;
    if (opens_usi_game(line)) {
      if (builder.started()) builder.finish_game();
      builder.start(scan_usi_setup(scanner, builder), number);
    } else if (!builder.started() && is_usi_line(line)) {
      builder.start({even_start()}, number);
    } else if (!builder.started() || !continues_usi_game(line)) {
      builder.warn_ignored(line);
      continue;
    }
    read_usi_moves(scanner, builder);
  }
  return builder.finish_file();
}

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
