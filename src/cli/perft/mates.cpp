// Mated positions as boards.
#include <fmt/core.h>

#include "base/io/json_text.h"
#include "base/text.h"
#include "cli/perft/answers.h"
#include "draw/text_board.h"
#include "kifu/notation.h"
#include "page/page.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

std::string counted(perft::Count count, std::string_view noun) {
  return fmt::format("{} {}{}", group_digits(perft::to_string(count)), noun, count == 1 ? "" : "s");
}

perft::Count all_sequences(const std::vector<perft::MatedPosition>& mates) {
  perft::Count sequences = 0;
  for (const perft::MatedPosition& mate : mates) sequences += mate.sequences;
  return sequences;
}

std::string mates_summary(const std::vector<perft::MatedPosition>& mates) {
  return fmt::format("{} in {}", counted(all_sequences(mates), "checkmate"),
                     counted(mates.size(), "position"));
}

draw::Script mates_script(bool ascii) {
  return ascii ? draw::Script::kAscii : draw::Script::kJapanese;
}

}  // namespace

Setup mated_setup(const Game& game, const perft::MatedPosition& mate) {
  Setup setup{game.board(), game.move_number() + static_cast<int>(mate.example.size())};
  for (const Move move : mate.example) setup.board.play(move);
  return setup;
}

void print_mates(const Game& game, const std::vector<perft::MatedPosition>& mates, bool ascii) {
  int number = 0;
  for (const perft::MatedPosition& mate : mates) {
    const auto [board, move_number] = mated_setup(game, mate);
    fmt::print("\n{}. {}, such as {}\n{}SFEN: {}\n", ++number, counted(mate.sequences, "sequence"),
               to_usi(mate.example),
               draw::board_text(board, mates_script(ascii), mate.example.back()),
               to_sfen(board, move_number));
  }
  fmt::print("\n{}\n", mates_summary(mates));
}

std::string mates_page(const Game& game, int depth, const std::vector<perft::MatedPosition>& mates,
                       bool ascii) {
  nlohmann::ordered_json data = {{"sfen", game.sfen()},
                                 {"depth", depth},
                                 {"script", ascii ? "letters" : "kanji"},
                                 {"sequences", perft::to_string(all_sequences(mates))},
                                 {"mates", nlohmann::ordered_json::array()}};
  for (const perft::MatedPosition& mate : mates) {
    const auto [board, move_number] = mated_setup(game, mate);
    data["mates"].push_back(
        {{"sfen", to_sfen(board, move_number)},
         {"sequences", perft::to_string(mate.sequences)},
         {"example", to_usi(mate.example)},
         {"text", kifu::ki2_line_words(game.board(), mate.example, kNoSquare)}});
  }
  return page::whole_page("mates", json_text(data));
}

}  // namespace yomikiri::cli
