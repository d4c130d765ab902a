// A little of everything that the library does.
#include <yomikiri/mate.h>
#include <yomikiri/perft.h>
#include <yomikiri/records.h>
#include <yomikiri/search.h>

#include <iostream>

int main() try {
  yomikiri::Position position;
  std::cout << "sequences of 3 plies: " << yomikiri::count_sequences(position, 3).nodes << '\n';

  position.play("7g7f");
  const auto games = yomikiri::read_games(yomikiri::convert_record(position.usi(), "kif"));
  std::cout << "back from KIF: " << games.front().position.usi() << '\n';

  yomikiri::Searcher searcher;
  const yomikiri::Position exchange("startpos moves 7g7f 3c3d 8h2b+");
  std::cout << "best move: " << searcher.search(exchange, {.depth = 6}).best_move << '\n';

  const yomikiri::Position problem("3sks3/9/4S4/9/9/B8/9/9/9 b S 1");
  std::cout << "mate in " << yomikiri::solve_mate(problem, {.fill_hand = true}).moves.size()
            << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
