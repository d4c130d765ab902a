#include "kifu/pasted.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/encoding.h"
#include "kifu/notation.h"
#include "kifu/psn/psn.h"
#include "shogi/text/names.h"

namespace yomikiri::kifu {

Game parse_pasted_game(std::string_view text, const WarningSink& warn) {
  try {
    return parse_game(text);
  } catch (const InputError& as_position) {
    const bool is_one_line = trim(text).find_first_of("\r\n") == text.npos;
    if (is_one_line && (contains(text, "/") || contains(text, "startpos"))) throw;
    std::optional<RecordReader> reader;
    try {
      reader.emplace(text, "the pasted text", warn);
    } catch (const InputError&) {
      throw as_position;
    }
    Game game = reader->next().game();
    if (!reader->done()) warn("the pasted text holds several games; this is the first");
    return game;
  }
}

void play_pasted_moves(Game& game, std::string_view moves) {
  std::string text = to_half_width(moves);
  std::ranges::replace_if(
      text, [](char c) { return c == ',' || c == '\n' || c == '\r'; }, ' ');
  for (Scanner scanner(text); scanner.take("、"), scanner.skip_spaces(), !scanner.done();) {
    const Scanner start = scanner;
    std::optional<WrittenMove> written = scan_move(scanner);
    if (!written) {
      scanner = start;
      const std::string_view word = scan_word(scanner);
      if (!parse_usi_move(word)) written = parse_western_move(word);
    }
    std::string word(scanned_text(start, scanner));
    if (written) {
      std::string cause;
      const Square previous = game.moves().empty() ? kNoSquare : game.moves().back().to();
      const Move move = resolve_move(*written, game.board(), previous, cause);
      if (!move)
        throw InputError(fmt::format("move {}, {}: {}", game.plies() + 1, quote(word), cause));
      word = to_usi(move);
    }
    game.play_usi(word);
  }
}

}  // namespace yomikiri::kifu
