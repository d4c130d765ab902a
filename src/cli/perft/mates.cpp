// Mated positions as boards.
#include <fmt/core.h>

#include "base/text.h"
#include "cli/perft/answers.h"
#include "draw/svg_board.h"
#include "draw/text_board.h"
#include "shogi/text/names.h"

namespace yomikiri::cli {
namespace {

// A browser copes with this many pictures. The page lists the remaining positions as text.
constexpr std::size_t kMaxMatePictures = 2000;

constexpr std::string_view kMatesStyle = R"(
body { font-family: system-ui, sans-serif; margin: 1.5rem; color: #222; }
main { display: grid; gap: 2rem; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); }
figure { margin: 0; }
svg { width: 100%; height: auto; }
code { overflow-wrap: anywhere; }
small { display: block; color: #666; }
)";

std::string counted(perft::Count count, std::string_view noun) {
  return fmt::format("{} {}{}", group_digits(perft::to_string(count)), noun, count == 1 ? "" : "s");
}

std::string mates_summary(const std::vector<perft::MatedPosition>& mates) {
  perft::Count sequences = 0;
  for (const perft::MatedPosition& mate : mates) sequences += mate.sequences;
  return fmt::format("{} in {}", counted(sequences, "checkmate"),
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
  const std::string title = fmt::format("Depth {}: {}", depth, mates_summary(mates));
  std::string page = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{0}</title>\n<style>{1}</style>\n<h1>{0}</h1>\n"
      "<p>From <code>{2}</code></p>\n<main>\n",
      title, kMatesStyle, game.sfen());
  for (std::size_t index = 0; index < mates.size(); ++index) {
    const perft::MatedPosition& mate = mates[index];
    const auto [board, move_number] = mated_setup(game, mate);
    page += fmt::format(
        "<figure>{}<figcaption><b>{}.</b> {}, such as <code>{}</code>"
        "<small><code>{}</code></small></figcaption></figure>\n",
        index < kMaxMatePictures ? draw::board_svg(board, mates_script(ascii), mate.example.back())
                                 : "",
        index + 1, counted(mate.sequences, "sequence"), to_usi(mate.example),
        to_sfen(board, move_number));
  }
  return page + "</main>\n</html>\n";
}

}  // namespace yomikiri::cli
