// Plays a timed game between two skill levels, with an opening book, and reviews it.
#include <yomikiri/review.h>

#include <iostream>

int main(int argc, char** argv) try {
  const char* book = argc > 1 ? argv[1] : "book.db";
  yomikiri::Player black({.skill = 8, .book = book, .opening = "none"});
  yomikiri::Player white({.skill = 2, .book = book, .opening = "none"});
  yomikiri::SearchLimits::Clock clock{5000, 5000, 100, 100};  // 5 s, and 0.1 s a move
  yomikiri::GameRecord game{.black = "Level 8", .white = "Level 2"};
  int book_moves = 0;

  while (game.position.end_reason() == "ongoing" && game.line.size() < 256) {
    const bool is_black = game.position.black_to_move();
    const auto result = (is_black ? black : white).search(game.position, {.clock = clock});
    std::int64_t& time_left = is_black ? clock.black_ms : clock.white_ms;
    time_left += 100 - result.milliseconds;
    if (time_left < 0 || result.best_move == "resign" || result.best_move == "win") break;
    game.play({.move = result.best_move, .milliseconds = result.milliseconds});
    book_moves += result.from_book ? 1 : 0;
  }
  std::cout << game.line.size() << " moves, " << book_moves << " from the book\n";

  const auto review = yomikiri::review_game(game, {.limits = {.nodes = 2000}});
  for (const int index : review.white.turning_points) {
    const yomikiri::ReviewedMove& turn = review.moves[index];
    std::cout << "Move " << index + 1 << ", " << turn.move << ": " << turn.judgement << '\n';
  }
  std::cout << yomikiri::write_game(review.annotated, "kifu");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
