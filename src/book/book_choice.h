// Which of a book's moves to play.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/random.h"
#include "book/book.h"
#include "shogi/rules/game.h"

namespace yomikiri {

// Scores are in the book's own units.
struct BookPolicy {
  int last_move_number = 16;
  int score_margin = 30;                       // Below the first-ranked move
  int least_depth = 16;                        // Of the first-ranked move, if it states one
  std::array<int, 2> least_score = {0, -140};  // By colour
  bool ignore_move_number = false;
  bool try_flipped = true;  // Also look for the position with the colours swapped
  bool weigh_by_count = false;
};

struct BookCandidates {
  std::vector<BookMove> moves;  // Legal, with a legal reply or none; by count, then by score
  std::string_view objection;   // Why there are none, if the book does list some
};

BookCandidates book_candidates(const Book& book, const Game& game, const BookPolicy& policy);

// At random: evenly, or in proportion to the times played. `moves` must not be empty.
BookMove pick_book_move(const std::vector<BookMove>& moves, const BookPolicy& policy,
                        Random& random);

}  // namespace yomikiri
